package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.messages.types.PickleStep;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The doubt that a hook leaves by changing the text of steps. A step that matches as it is written
 * is taken to keep its definition. Any other may be meant for the hook.
 */
final class RewrittenSteps {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\$?\\{\\{?[^}]*+}}?|\\$\\([^)]*+\\)|\\$\\w++|<[^>]*+>|%\\w++%|\\[[^]]*+]");

  private RewrittenSteps() {}

  static void addGaps(
      Span hook, List<String> features, String language, GlueBuilder glue, Workspace workspace) {
    List<CompiledRegex> patterns =
        glue.build().definitions().stream().flatMap(RewrittenSteps::compile).toList();
    features.stream()
        .flatMap(
            path ->
                workspace
                    .textIfReadable(path)
                    .map(text -> Pickles.parse(GherkinVariant.STANDARD, path, text, language))
                    .stream())
        .flatMap(feature -> Pickles.steps(feature).stream())
        .map(PickleStep::getText)
        .distinct()
        .filter(text -> patterns.stream().allMatch(pattern -> pattern.match(text).isEmpty()))
        .forEach(text -> glue.add(gap(hook, text)));
  }

  private static Gap gap(Span hook, String text) {
    PartialText filled =
        PartialText.ofMarked(PLACEHOLDER.matcher(text).replaceAll(PartialText.HOLE));
    return Gap.unresolved(
            hook,
            "this hook changes the text of steps, and `"
                + text
                + "` matches nothing as it is written",
            "Let the pattern match the step as it is written, or fill in the values in the handler.")
        .hidingDefinitionsOf(PartialText.of(text))
        .hidingUses(filled.isKnown() ? PartialText.UNKNOWN : filled);
  }

  private static Stream<CompiledRegex> compile(StepDefinition definition) {
    try {
      return Stream.of(
          Godog.LENIENT.syntax().compile(definition.pattern().text().marked(), "").engine());
    } catch (InvalidRegexException | UndecidedException _) {
      // Matching reports such a pattern.
      return Stream.empty();
    }
  }
}
