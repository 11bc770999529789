package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Step patterns from values, and the texts that they could match. */
final class Patterns {
  private static final PatternSyntax SYNTAX = PatternSyntax.searching(RegexFlavor.JAVASCRIPT);
  private static final Pattern LEGACY_TOKEN =
      Pattern.compile("\"\\$[a-zA-Z_-]+\"|\\$[a-zA-Z_-]+|[\\[\\]/{}()*+?.\\\\^$|]");

  private Patterns() {}

  static StepPattern of(Value value, Registrar registrar) {
    return switch (value) {
      case JsRegex regex ->
          new StepPattern(StepPattern.Kind.REGEX, regex.source().text(), regex.flags());
      case Text text when registrar.source() == Registrar.Source.LEGACY_THIS -> legacy(text);
      case Text text when registrar.framework() == Framework.VITEST_CUCUMBER ->
          VitestCucumberPatterns.of(text.text());
      case Text text when registrar.framework() == Framework.JEST_CUCUMBER ->
          new StepPattern(StepPattern.Kind.LITERAL, text.text(), "");
      case Text text -> new StepPattern(StepPattern.Kind.EXPRESSION, text.text(), "");
      default -> StepPattern.UNKNOWN;
    };
  }

  static boolean isPattern(Value value) {
    return value instanceof Text || value instanceof JsRegex;
  }

  /** At least every text that a definition with this pattern would match. */
  static PartialText texts(Value pattern) {
    return switch (pattern) {
      case Text text when text.isKnown() -> ofExpression(text.text().display());
      // The word before a hole may turn out to be one of several alternatives.
      case Text text ->
          ofExpression(
                  text.text().fragments().getFirst().replaceFirst("[({][^)}]*$|(?<!\\S)\\S*$", ""))
              .concat(PartialText.UNKNOWN);
      case JsRegex regex when regex.source().isKnown() ->
          StepPattern.regex(regex.source().text().display(), regex.flags()).outline(SYNTAX);
      default -> PartialText.UNKNOWN;
    };
  }

  /** Whether a wrapper that was given one made the other from it without adding words. */
  static boolean sayTheSame(Value given, Value registered) {
    if (given instanceof Unknown unknown) {
      return unknown.equals(registered) && !unknown.equals(ANY);
    }
    return isPattern(given) && isPattern(registered) && words(given).equals(words(registered));
  }

  private static String words(Value pattern) {
    Text text = pattern instanceof JsRegex regex ? regex.source() : Text.from(pattern);
    return text.text().display().replaceAll("[\\\\^$]", "").strip();
  }

  private static PartialText ofExpression(String expression) {
    return StepPattern.expression(expression).outline(SYNTAX);
  }

  /** Cucumber.js 1 takes a string word for word, except that {@code $name} stands for anything. */
  private static StepPattern legacy(Text text) {
    Text inner =
        text.mapFragments(part -> Spellings.replace(LEGACY_TOKEN, part, Patterns::legacyRegex));
    return new StepPattern(
        StepPattern.Kind.REGEX,
        PartialText.of("^").concat(inner.text()).concat(PartialText.of("$")),
        "");
  }

  private static String legacyRegex(MatchResult found) {
    String token = found.group();
    if (token.length() == 1) {
      return "\\" + token;
    }
    return token.startsWith("\"") ? "\"([^\"]*)\"" : "(.*)";
  }
}
