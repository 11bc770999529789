package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.eval.Struct;
import dev.cukecheck.analyzer.frontend.go.eval.Type;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What godog is called, and how it chooses scenarios and definitions. */
final class Godog {
  static final String PATH = "github.com/cucumber/godog";
  static final Set<String> PATHS = Set.of(PATH, "github.com/DATA-DOG/godog");

  /** The types on which steps are registered. Early releases had only the last. */
  static final Set<String> CONTEXTS = Set.of("ScenarioContext", "TestSuiteContext", "Suite");

  /** How code that registers steps looks. */
  static final Pattern REGISTERS =
      Pattern.compile("\\.(?:Step|Given|When|Then)\\((?!\\))|\\bScenarioContext\\b");

  /** How code that starts a suite looks. */
  static final Pattern LAUNCHES =
      Pattern.compile("\\bTestSuite\\b|\\bRunWithOptions\\(|\\bgodog\\.Run\\(");

  static final Runner LENIENT = choosing(MatchPolicy.Choice.FIRST_REGISTERED);
  private static final Runner STRICT = choosing(MatchPolicy.Choice.UNIQUE);

  /** Until 0.15, the strict mode took the first match too. */
  private static final Pattern NEVER_AMBIGUOUS =
      Pattern.compile("/godog\\s+v0\\.(?:\\d|1[0-4])\\.|DATA-DOG/godog\"");

  private Godog() {}

  private static Runner choosing(MatchPolicy.Choice choice) {
    return Runner.of("godog", PatternSyntax.searching(RegexFlavor.GO).passing(Captures.ALL))
        .with(MatchPolicy.of(choice, MatchPolicy.Filter.KEYWORD));
  }

  /**
   * The runner of a {@code Strict} suite, by its go.mod and the imports of the file that starts it.
   */
  static Runner strict(String goMod, String launcher) {
    return NEVER_AMBIGUOUS.matcher(goMod + launcher).find() ? LENIENT : STRICT;
  }

  static boolean isImportedBy(String text) {
    return text.contains("/godog\"") && PATHS.stream().anyMatch(path -> text.contains(path + '"'));
  }

  /** The name of one of godog's types; empty for any other. */
  static String nameOf(Type type) {
    return type instanceof Type.Foreign(String path, String name) && PATHS.contains(path)
        ? name
        : "";
  }

  static String typeOf(Value value) {
    Struct struct = value.struct();
    return struct == null ? "" : nameOf(struct.type());
  }

  /** In its filters a comma is "or", which binds less than {@code &&}, and a tilde is "not". */
  static ScenarioFilter filter(String expression) {
    return expression.isBlank()
        ? ScenarioFilter.ALL
        : (_, tags) ->
            Stream.of(expression.split(",", -1))
                .anyMatch(
                    all ->
                        Stream.of(all.split("&&", -1))
                            .allMatch(term -> holds(term.strip().replace("@", ""), tags)));
  }

  private static boolean holds(String term, List<String> tags) {
    boolean negated = term.startsWith("~");
    return tags.contains("@" + term.substring(negated ? 1 : 0)) != negated;
  }
}
