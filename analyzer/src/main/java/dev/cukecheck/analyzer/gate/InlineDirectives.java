package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds {@code cukecheck:ignore RULE -- REASON} comments. They are whole lines, so one pattern
 * serves every language, Gherkin included.
 */
final class InlineDirectives {
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "(?://++|#++|/?\\*++|<!--)\\s*+(?:cukecheck|cuke-dedup):ignore\\b(.*)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern COMMENT_END = Pattern.compile("(?:\\*/|-->)$");
  private static final Pattern COMMENT_OR_ANNOTATION = Pattern.compile("//|#|/?\\*|<!--|@");

  private InlineDirectives() {}

  /**
   * One comment. What it lacks is empty.
   *
   * @param target the line of the definition or step below it, if there is one
   */
  record Directive(Span span, String rule, String reason, OptionalInt target) {}

  static List<Directive> in(Scan scan) {
    return WorkerPool.map(
            List.copyOf(targetLines(scan.suite()).entrySet()),
            file -> in(file.getKey(), scan.text(file.getKey()).orElse(""), file.getValue()))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  static boolean mayHaveAny(String text) {
    return text.toLowerCase(Locale.ROOT).contains(":ignore");
  }

  private static List<Directive> in(String path, String text, Set<Integer> targets) {
    if (!mayHaveAny(text)) {
      return List.of();
    }
    String[] lines = text.split("\n", -1);
    var directives = new ArrayList<Directive>();
    // Upwards, so that each comment knows what stands below it.
    OptionalInt target = OptionalInt.empty();
    for (int number = lines.length; number >= 1; number--) {
      String line = lines[number - 1].strip();
      Matcher comment = DIRECTIVE.matcher(line);
      if (comment.matches()) {
        String[] parts = COMMENT_END.matcher(comment.group(1)).replaceFirst("").split("--", 2);
        String reason = parts.length > 1 ? parts[1].strip() : "";
        directives.add(new Directive(Span.ofLine(path, number), parts[0].strip(), reason, target));
      } else if (targets.contains(number)) {
        target = OptionalInt.of(number);
      } else if (!COMMENT_OR_ANNOTATION.matcher(line).lookingAt()) {
        target = OptionalInt.empty();
      }
    }
    return directives.reversed();
  }

  /** By file, the lines at which a finding can stand. */
  private static Map<String, Set<Integer>> targetLines(Suite suite) {
    var lines = new TreeMap<String, Set<Integer>>();
    Consumer<Span> add =
        span -> lines.computeIfAbsent(span.path(), _ -> new HashSet<>()).add(span.line());
    suite.definitions().stream()
        .filter(definition -> !definition.fromLibrary())
        .forEach(definition -> add.accept(definition.span()));
    suite.features().values().forEach(f -> f.steps().forEach(step -> add.accept(step.span())));
    for (Scope scope : suite.scopes()) {
      Glue glue = scope.glue();
      glue.nestedSteps().forEach(call -> add.accept(call.span()));
      glue.parameterTypes().forEach(type -> add.accept(type.span()));
    }
    return lines;
  }
}
