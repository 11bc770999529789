package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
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
  private static final Pattern COMMENT_OR_ANNOTATION = Pattern.compile("//|#|/?\\*|<!--|@|\\[");

  private InlineDirectives() {}

  /**
   * One comment. What it lacks is empty.
   *
   * @param target the line of the definition or step below it, if there is one
   */
  record Directive(Span span, String rule, String reason, OptionalInt target) {}

  static List<Directive> in(Scan scan) {
    Map<String, Set<Integer>> inCode = targetLinesInCode(scan.suite());

    var paths = new TreeSet<>(inCode.keySet());
    scan.suite().features().values().stream()
        .filter(one -> !one.steps().isEmpty())
        .forEach(one -> paths.add(one.path()));
    return WorkerPool.map(List.copyOf(paths), path -> in(scan, path, inCode)).stream()
        .flatMap(List::stream)
        .toList();
  }

  static boolean mayHaveAny(String text) {
    for (int at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
      if (text.regionMatches(true, at + 1, "ignore", 0, "ignore".length())) {
        return true;
      }
    }
    return false;
  }

  private static List<Directive> in(Scan scan, String path, Map<String, Set<Integer>> inCode) {
    if (!mayHaveAny(scan.workspace().textIfReadable(path).orElse(""))) {
      return List.of();
    }
    var targets = new HashSet<>(inCode.getOrDefault(path, Set.of()));
    Feature feature = scan.suite().features().get(path);
    if (feature != null) {
      feature.steps().forEach(step -> targets.add(step.span().line()));
    }
    String[] lines = scan.text(path).orElse("").split("\n", -1);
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

  /** The lines of each source file at which a finding can stand. */
  private static Map<String, Set<Integer>> targetLinesInCode(Suite suite) {
    var lines = new HashMap<String, Set<Integer>>();
    Consumer<Span> add =
        span -> lines.computeIfAbsent(span.path(), _ -> new HashSet<>()).add(span.line());
    suite.definitions().stream()
        .filter(definition -> !definition.fromLibrary())
        .forEach(definition -> add.accept(definition.span()));
    for (Scope scope : suite.scopes()) {
      Glue glue = scope.glue();
      glue.nestedSteps().forEach(call -> add.accept(call.span()));
      glue.parameterTypes().forEach(type -> add.accept(type.span()));
    }
    return lines;
  }
}
