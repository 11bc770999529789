package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.diagnostics.Span;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes the gaps for required code that is not in sight. */
final class UnseenCode {
  private static final Pattern NAMED_AS_GLUE =
      Pattern.compile("(?i).*(?:step|support|feature)[^/]*(?:/[^/]*)?");

  /** Rails also boots without Cucumber, so these define no steps. */
  private static final Pattern RAILS_BOOT =
      Pattern.compile("(?s).*/config/(?:environment|application|boot)(?:\\.rb)?");

  private static final String LITERAL_PATH = "Require the file by a literal path.";

  private final GlueBuilder glue;
  private final Set<String> missingGems = new HashSet<>();

  UnseenCode(GlueBuilder glue) {
    this.glue = glue;
  }

  void gem(String gem, String library, Span span) {
    if (!missingGems.add(gem)) {
      return;
    }
    String cause =
        "`%s` brings step definitions from the gem %s, which is not installed under the root"
            .formatted(library, gem);
    String remedy =
        "Run `bundle config set --local path vendor/bundle` and `bundle install` first.";
    if (StepGems.runsOtherSteps(library)) {
      glue.mayDefineOrCall(span, cause, remedy);
    } else {
      glue.mayDefine(StepGems.textsOf(library), span, cause, remedy);
    }
  }

  void launcher(String gemfile) {
    if (!missingGems.isEmpty()) {
      // Such a gem is what brings Cucumber, and is a gap already.
      return;
    }
    glue.mayDefine(
        Span.ofLine(gemfile, 1),
        "Cucumber is not among these gems, so another of them may start it, with steps of its own",
        "If you start Cucumber yourself, add it to the Gemfile.");
  }

  /** A computed path that may mean this file, which defines or calls steps. */
  void candidate(String path, SyntaxNode call) {
    glue.mayDefineOrCall(
        call.span(),
        quoted(call) + " is completed at run time, and may load " + path,
        LITERAL_PATH);
  }

  /** A path that means no file under the root. */
  void file(String request, SyntaxNode call) {
    if (RAILS_BOOT.matcher(request).matches()) {
      return;
    }
    if (!Holes.isKnown(request)) {
      glue.mayDefine(
          call.span(), quoted(call) + " loads a file that is chosen at run time", LITERAL_PATH);
      return;
    }
    String cause = quoted(call) + " names a file that is missing or outside the root";
    String remedy = "Analyze a root that holds the file.";
    if (NAMED_AS_GLUE.matcher(request).matches()) {
      glue.mayDefineOrCall(call.span(), cause, remedy);
    } else {
      glue.mayDefine(call.span(), cause, remedy);
    }
  }

  private static String quoted(SyntaxNode call) {
    return "`" + call.text().lines().findFirst().orElse("") + "`";
  }
}
