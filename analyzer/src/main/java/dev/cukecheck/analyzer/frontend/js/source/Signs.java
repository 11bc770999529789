package dev.cukecheck.analyzer.frontend.js.source;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lexical signs that a text registers steps. A sign in a comment or a string costs only a parse, so
 * each test errs towards yes.
 */
public final class Signs {
  private static final List<String> STEP_NAMES = List.of("Given", "When", "Then", "defineStep");
  private static final List<String> OTHER_NAMES =
      List.of("And", "But", "Step", "createBdd", "defineParameterType");
  private static final List<String> BARE_NAMES = List.of("given", "when", "then");

  private static final String SPACE = "(?:\\s|/\\*.{0,400}?\\*/|//[^\\n]{0,400}+)";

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
  private static final Pattern SPECIFIER =
      Pattern.compile(
          "(?>" + SPACE + "|\\(){0,50}+[\"'`]([^\"'`\\n]{1,1000}+)[\"'`]", Pattern.DOTALL);
  private static final Pattern IN_PROJECT = Pattern.compile("\\.\\.?/|[~@]/|#");

  private final List<String> stepNames;

  Signs(List<String> registrations) {
    stepNames =
        Stream.concat(STEP_NAMES.stream(), registrations.stream())
            .filter(name -> !name.isEmpty())
            .toList();
  }

  /** Whether it calls a function that hardly anything but a step registrar is named like. */
  boolean callsRegistrar(String text) {
    return stepNames.stream().anyMatch(name -> occurs(text, name, true, CALL));
  }

  /** Whether it imports a registrar under another name, as suites in other languages often do. */
  boolean renamesRegistrar(String text) {
    return stepNames.stream().anyMatch(name -> occurs(text, name, true, RENAME));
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
    return OTHER_NAMES.stream().anyMatch(name -> occurs(text, name, true, after))
        || BARE_NAMES.stream().anyMatch(name -> occurs(text, name, false, after));
  }

  static Set<Framework> frameworks(String text) {
    var found = EnumSet.noneOf(Framework.class);
    if (text.contains("cucumber") || text.contains("-bdd")) {
      specifiers(text).forEach(specifier -> Framework.ofModule(specifier).ifPresent(found::add));
    }
    return found;
  }

  static boolean importsFromProject(String text) {
    return specifiers(text).stream()
        .anyMatch(specifier -> IN_PROJECT.matcher(specifier).lookingAt());
  }

  /** Whether the name of an installed package suggests that it brings steps. */
  public static boolean suggestsSteps(String specifier) {
    return StepPackages.isStepLibrary(specifier) || StepPackages.isAboutCucumber(specifier);
  }

  /** The strings that stand where an import names its module. */
  public static List<String> specifiers(String text) {
    var found = new ArrayList<String>();
    Matcher specifier = SPECIFIER.matcher(text);
    for (String keyword : List.of("from", "import", "require")) {
      for (int at = text.indexOf(keyword); at >= 0; at = text.indexOf(keyword, at + 1)) {
        if (startsName(text, at)
            && specifier.region(at + keyword.length(), text.length()).lookingAt()) {
          found.add(specifier.group(1));
        }
      }
    }
    return found;
  }

  private static boolean occurs(String text, String name, boolean asMemberToo, Pattern after) {
    for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
      if (startsName(text, at)
          && (asMemberToo || !text.startsWith(".", at - 1))
          && after.matcher(text).region(at + name.length(), text.length()).lookingAt()) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsName(String text, int at) {
    return at == 0 || !Character.isJavaIdentifierPart(text.codePointBefore(at));
  }
}
