package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The strings of vitest-cucumber: a literal text, or with a parameter in it a regex. */
final class VitestCucumberPatterns {
  private static final Pattern PARAMETER = Pattern.compile("\\{([a-zA-Z][\\w-]*)(?::[^}]{2,3})?}");

  private static final String ANYTHING = ".+";

  /** Only a test's own steps are ever compared with a pattern, so the intricate types are loose. */
  private static final Map<String, String> BUILT_IN =
      Map.ofEntries(
          Map.entry("boolean", "true|false"),
          Map.entry("word", "\\w+"),
          Map.entry("char", "\\w"),
          Map.entry("string", "\"[^\"]*\"|'[^']*'"),
          Map.entry("int", "-?\\d+"),
          Map.entry("number", "-?\\d+(?:\\.\\d+)?"),
          Map.entry("email", ANYTHING),
          Map.entry("url", ANYTHING),
          Map.entry("date", ANYTHING),
          Map.entry("currency", ANYTHING),
          Map.entry("list", ANYTHING),
          Map.entry("any", ANYTHING));

  private VitestCucumberPatterns() {}

  static StepPattern of(PartialText text) {
    String written = text.marked();
    Matcher parameter = PARAMETER.matcher(written);
    if (!parameter.find()) {
      return new StepPattern(StepPattern.Kind.LITERAL, text, "");
    }
    // Other braces hold the user's own type, or are plain text.
    boolean isRegex =
        parameter.reset().results().anyMatch(each -> BUILT_IN.containsKey(each.group(1)));
    var regex = new StringBuilder("^");
    int end = 0;
    for (parameter.reset(); parameter.find(); end = parameter.end()) {
      regex
          .append(between(written.substring(end, parameter.start()), isRegex))
          .append('(')
          .append(BUILT_IN.getOrDefault(parameter.group(1), ANYTHING))
          .append(')');
    }
    regex.append(between(written.substring(end), isRegex)).append('$');
    return new StepPattern(StepPattern.Kind.REGEX, PartialText.ofMarked(regex.toString()), "");
  }

  /** The runner escapes nothing but question marks. */
  private static String between(String text, boolean isRegex) {
    return isRegex ? text.replace("?", "\\?") : Spellings.backslashed(text, "[]{}()*+?.^$|");
  }
}
