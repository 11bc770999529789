package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The regex that an early runner makes of an expression. Each pass works on the text that the pass
 * before it left, and suites depend on the accidents of that, so the order is the runners' own.
 */
record EarlyExpressionRegex(EarlyExpressions version) {
  private static final Pattern QUOTED = Pattern.compile("[\\\\^$.|?*+\\[\\]]");

  /** A backslash of the user's has been doubled by the time that these two are sought. */
  private static final Pattern PARENTHESES = Pattern.compile("(\\\\\\\\)?\\(([^)]++)\\)");

  private static final Pattern BRACES = Pattern.compile("(\\\\\\\\)?\\{([^}]*+)}");
  private static final Pattern FILLED_BRACES = Pattern.compile("(\\\\\\\\)?\\{([^}]++)}");
  private static final Pattern SLASHED_TEXT =
      Pattern.compile("(?<![^\\s^/])([^\\s^/]++)((?:/[^\\s^/]++)++)");
  private static final Pattern SLASHED_WORD = Pattern.compile("(?<!\\w)\\w++(?:/\\w++)++");
  private static final Pattern NOT_IN_NAMES = Pattern.compile("[()$.|?*+\\[\\]]");

  String translate(String expression, Function<String, List<String>> types) {
    String text = QUOTED.matcher(expression).replaceAll("\\\\$0");
    try {
      text = replace(PARENTHESES, ')', text, this::optional);
      text =
          (version == EarlyExpressions.JS_2 ? SLASHED_WORD : SLASHED_TEXT)
              .matcher(text)
              .replaceAll(this::alternation);
      return "^" + replace(braces(), '}', text, match -> parameter(match, types)) + "$";
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      throw new InvalidRegexException(
          "This version of Cucumber cannot take a '$' or a backslash beside '/' or in brackets.");
    }
  }

  private String optional(MatchResult match) {
    boolean escaped = isEscaped(match);
    if (!escaped || version == EarlyExpressions.RUBY_3) {
      refuseParameterIn(match.group(2), "An optional may not contain a parameter type.");
    }
    String inner = template(match.group(2));
    return escaped ? "\\\\(" + inner + "\\\\)" : backslashOf(match) + "(?:" + inner + ")?";
  }

  private String alternation(MatchResult match) {
    String choices = match.group().replace('/', '|').replace("\\|", "/");
    if (!choices.contains("|") && version.refusesNestedParameters()) {
      return template(choices);
    }
    Arrays.stream(choices.split("\\|"))
        .forEach(choice -> refuseParameterIn(choice, "A parameter type may not stand beside '/'."));
    return "(?:" + template(choices) + ")";
  }

  private String parameter(MatchResult match, Function<String, List<String>> types) {
    String name = match.group(2);
    if (isEscaped(match)) {
      return "\\\\{" + template(name) + "\\\\}";
    }
    if (version == EarlyExpressions.JS_2) {
      name = name.substring(name.indexOf(':') + 1);
    } else if (version.refusesNestedParameters() && NOT_IN_NAMES.matcher(name).find()) {
      throw new InvalidRegexException("The name of a parameter type may hold none of ()[]$.|?*+");
    }
    return backslashOf(match) + Matcher.quoteReplacement(ExpressionRegex.group(types.apply(name)));
  }

  private boolean isEscaped(MatchResult match) {
    return match.group(1) != null && version != EarlyExpressions.JS_2;
  }

  /** Where it escapes nothing, the backslash before a bracket stays. */
  private static String backslashOf(MatchResult match) {
    return match.group(1) == null ? "" : Matcher.quoteReplacement(match.group(1));
  }

  /**
   * Cucumber-JVM puts the text into a replacement unquoted, which takes one level of backslashes
   * off it. That is why {@code (\d+)} keeps its meaning as a regex there.
   */
  private String template(String text) {
    return version.isJvm() ? text : Matcher.quoteReplacement(text);
  }

  private void refuseParameterIn(String text, String reason) {
    if (version.refusesNestedParameters()
        && braces().matcher(text).region(0, text.lastIndexOf('}') + 1).find()) {
      throw new InvalidRegexException(reason);
    }
  }

  private Pattern braces() {
    return version.hasAnonymousType() ? BRACES : FILLED_BRACES;
  }

  /** Stops at the last closing bracket, past which each opening one would be a search in vain. */
  private static String replace(
      Pattern brackets, char closing, String text, Function<MatchResult, String> replacement) {
    int end = text.lastIndexOf(closing) + 1;
    return brackets.matcher(text.substring(0, end)).replaceAll(replacement) + text.substring(end);
  }
}
