package dev.cukecheck.analyzer.frontend.js.source;

import static dev.cukecheck.analyzer.frontend.js.source.RegistrarNames.COMMON;
import static dev.cukecheck.analyzer.frontend.js.source.RegistrarNames.CONJUNCTIONS;
import static dev.cukecheck.analyzer.frontend.js.source.RegistrarNames.LOWER_CASE;
import static dev.cukecheck.analyzer.frontend.js.source.RegistrarNames.PARAMETER_TYPE;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a script's unparsed text shows of imports and of steps. A hit in a comment or a string costs
 * only a parse, so each test errs towards yes.
 */
public final class ScriptSigns {
  static final List<String> IMPORT_KEYWORDS = List.of("from", "import", "require");

  private static final String DECLARES = "function ";
  private static final String SPACE = "(?:\\s|/\\*.{0,400}?\\*/|//[^\\n]{0,400}+)";
  private static final Pattern SPECIFIER =
      Pattern.compile(
          "(?>" + SPACE + "|\\(){0,50}+[\"'`]([^\"'`\\n]{1,1000}+)[\"'`]", Pattern.DOTALL);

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

  private final String text;
  private final List<NameFinder.Found> names;
  private final List<String> stepNames;

  ScriptSigns(String text, List<NameFinder.Found> names, List<String> stepNames) {
    this.text = text;
    this.names = names;
    this.stepNames = stepNames;
  }

  /** The strings that stand where an import names its module. */
  public List<String> specifiers() {
    var specifiers = new ArrayList<String>();
    Matcher specifier = SPECIFIER.matcher(text);
    for (String keyword : IMPORT_KEYWORDS) {
      for (NameFinder.Found found : names) {
        if (found.name().equals(keyword)
            && specifier.region(found.end(), text.length()).lookingAt()) {
          specifiers.add(specifier.group(1));
        }
      }
    }
    return specifiers;
  }

  static Set<Framework> frameworksAmong(List<String> specifiers) {
    var found = EnumSet.noneOf(Framework.class);
    specifiers.forEach(specifier -> Framework.ofModule(specifier).ifPresent(found::add));
    return found;
  }

  /** Whether it calls a function for which {@link RegistrarNames#isRegistrar} holds. */
  public boolean registers() {
    return callsRegistrar()
        || occurs(CONJUNCTIONS, true, CALL)
        || occurs(List.of(PARAMETER_TYPE), true, CALL);
  }

  /** The same for code that is known to be glue, where {@code given(} counts too. */
  public boolean registersInGlue() {
    return registers() || occurs(LOWER_CASE, false, CALL);
  }

  /** Whether it calls a function that hardly anything but a step registrar is named like. */
  boolean callsRegistrar() {
    return occurs(stepNames, true, CALL);
  }

  /** The same with a literal first. */
  boolean callsRegistrarWithPattern() {
    return occurs(stepNames, true, CALL_WITH_PATTERN);
  }

  /** Whether it imports a registrar under another name, as suites in other languages often do. */
  boolean renamesRegistrar() {
    return occurs(stepNames, true, RENAME);
  }

  /** A bare {@code then(} counts here, and a promise's {@code .then(} does not. */
  boolean callsLikeRegistrar() {
    return commonNameOccurs(CALL);
  }

  /** The same with a literal first, which tells a step from the insides of a promise library. */
  boolean callsLikeRegistrarWithPattern() {
    return commonNameOccurs(CALL_WITH_PATTERN);
  }

  private boolean commonNameOccurs(Pattern after) {
    return occurs(CONJUNCTIONS, true, after)
        || occurs(COMMON, true, after)
        || occurs(List.of(PARAMETER_TYPE), true, after)
        || occurs(LOWER_CASE, false, after);
  }

  private boolean occurs(List<String> wanted, boolean asMemberToo, Pattern after) {
    for (NameFinder.Found found : names) {
      if (wanted.contains(found.name())
          && (asMemberToo || !text.startsWith(".", found.start() - 1))
          && !text.startsWith(DECLARES, found.start() - DECLARES.length())
          && after.matcher(text).region(found.end(), text.length()).lookingAt()) {
        return true;
      }
    }
    return false;
  }
}
