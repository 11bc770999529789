package dev.cukecheck.analyzer.frontend.js.source;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names of the functions that register steps, the user's own included, and the tests that find
 * them in unparsed text. A hit in a comment or a string costs only a parse, so each errs towards
 * yes.
 */
public final class RegistrarNames {
  /** The method of qavajs's world that runs a step by its text. */
  public static final String WORLD_RUNS_STEP = "executeStep";

  /** Hardly anything but a step registrar has these names. */
  private static final List<String> DISTINCT = List.of("Given", "When", "Then", "defineStep");

  private static final List<String> CONJUNCTIONS = List.of("And", "But");
  private static final String PARAMETER_TYPE = "defineParameterType";

  /** Other things have these names too. */
  private static final List<String> COMMON = List.of("Step", "createBdd");

  /** These count only as plain functions, which a promise's {@code .then} is not. */
  private static final List<String> LOWER_CASE = List.of("given", "when", "then");

  static final String SPACE = "(?:\\s|/\\*.{0,400}?\\*/|//[^\\n]{0,400}+)";

  /** What follows a callee: wrappers that TypeScript erases, then the arguments. */
  private static final Pattern CALL =
      Pattern.compile(
          "(?>"
              + SPACE
              + "|[)!]|\\?\\.|<[^()]{0,200}>|(?<=\\s)(?:as|satisfies)\\s[^)\\n]{0,200}+\\)){0,50}+\\(",
          Pattern.DOTALL);

  private static final Pattern CALL_WITH_PATTERN =
      Pattern.compile(CALL.pattern() + "\\s*+(?:[\"'`/]|new RegExp|\\{\\s*+\\w)", Pattern.DOTALL);
  private static final Pattern RENAME =
      Pattern.compile("\\s++as\\s|\\s*+:\\s*+[\\p{L}_$]++\\s*+[,}]");
  private final List<String> configured;
  private final List<String> stepNames;

  public RegistrarNames(List<String> registrations) {
    configured = registrations.stream().filter(name -> !name.isEmpty()).toList();
    stepNames = Stream.concat(DISTINCT.stream(), configured.stream()).toList();
  }

  /** Whether a function of this name registers steps, wherever it comes from. */
  public static boolean registersSteps(String name) {
    return DISTINCT.contains(name) || CONJUNCTIONS.contains(name);
  }

  /** Whether a function of this name registers steps if a package exports it. */
  public static boolean registersStepsIfImported(String name) {
    return LOWER_CASE.contains(name) || name.equals("Step");
  }

  /** Whether the settings name the function as a registrar. */
  public boolean isConfigured(String name) {
    return configured.contains(name);
  }

  /** Whether the name alone suggests a function that registers steps or parameter types. */
  public boolean isRegistrar(String name) {
    return registersSteps(name) || name.equals(PARAMETER_TYPE) || isConfigured(name);
  }

  /** Whether the text calls a function for which {@link #isRegistrar} holds. */
  public boolean registersIn(String text) {
    return callsRegistrar(text)
        || occurs(text, CONJUNCTIONS, true, CALL)
        || occurs(text, List.of(PARAMETER_TYPE), true, CALL);
  }

  /** The same for code that is known to be glue, where {@code given(} counts too. */
  public boolean registersInGlue(String text) {
    return registersIn(text) || occurs(text, LOWER_CASE, false, CALL);
  }

  /** Whether it calls a function that hardly anything but a step registrar is named like. */
  boolean callsRegistrar(String text) {
    return occurs(text, stepNames, true, CALL);
  }

  /** The same with a literal first. */
  boolean callsRegistrarWithPattern(String text) {
    return occurs(text, stepNames, true, CALL_WITH_PATTERN);
  }

  /** Whether it imports a registrar under another name, as suites in other languages often do. */
  boolean renamesRegistrar(String text) {
    return occurs(text, stepNames, true, RENAME);
  }

  /** A bare {@code then(} counts here, and a promise's {@code .then(} does not. */
  static boolean callsLikeRegistrar(String text) {
    return commonNameOccurs(text, CALL);
  }

  /** The same with a literal first, which tells a step from the insides of a promise library. */
  static boolean callsLikeRegistrarWithPattern(String text) {
    return commonNameOccurs(text, CALL_WITH_PATTERN);
  }

  private static boolean commonNameOccurs(String text, Pattern after) {
    return Stream.of(CONJUNCTIONS, COMMON, List.of(PARAMETER_TYPE))
            .anyMatch(names -> occurs(text, names, true, after))
        || occurs(text, LOWER_CASE, false, after);
  }

  private static boolean occurs(
      String text, List<String> names, boolean asMemberToo, Pattern after) {
    for (String name : names) {
      for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
        if (startsName(text, at)
            && (asMemberToo || !text.startsWith(".", at - 1))
            && after.matcher(text).region(at + name.length(), text.length()).lookingAt()) {
          return true;
        }
      }
    }
    return false;
  }

  static boolean startsName(String text, int at) {
    return at == 0 || !Character.isJavaIdentifierPart(text.codePointBefore(at));
  }
}
