package dev.cukecheck.features;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords the official parser's errors, which speak of its grammar's tokens. */
final class ErrorWording {
  private static final Pattern PLACE = Pattern.compile("^\\(-?\\d+:-?\\d+\\): ");
  private static final Pattern UNEXPECTED =
      Pattern.compile(
          "(?:unexpected end of file, )?expected: ([#\\w, ]+?)(?:, got '(.*)')?", Pattern.DOTALL);
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Zs}&&[^ ]]");
  private static final Map<String, String> TOKENS =
      Map.of(
          "#FeatureLine", "a feature",
          "#RuleLine", "a rule",
          "#BackgroundLine", "a background",
          "#ScenarioLine", "a scenario",
          "#ExamplesLine", "examples",
          "#StepLine", "a step",
          "#TableRow", "a table row",
          "#DocStringSeparator", "a doc string delimiter",
          "#TagLine", "tags");

  private ErrorWording() {}

  static String inPlainWords(String message) {
    String cause = PLACE.matcher(message).replaceFirst("");
    Matcher unexpected = UNEXPECTED.matcher(cause);
    if (!unexpected.matches()) {
      return cause;
    }
    List<String> expected =
        Arrays.stream(unexpected.group(1).split(", "))
            .map(TOKENS::get)
            .filter(Objects::nonNull)
            .toList();
    String line = unexpected.group(2);
    String found = line == null ? "the file ends" : "found '" + visible(line) + "'";
    String hint = line != null && cause.contains("#FeatureLine") ? languageHint(line) : "";
    return "expected " + anyOf(expected) + ", but " + found + hint;
  }

  /** A no-break space or a character without width is often the cause, and would not show. */
  private static String visible(String line) {
    return INVISIBLE
        .matcher(line)
        .replaceAll(one -> "<U+%04X>".formatted(one.group().codePointAt(0)));
  }

  private static String languageHint(String line) {
    List<String> headers =
        GherkinDialects.getDialects().stream()
            .filter(
                dialect ->
                    dialect.getFeatureKeywords().stream().anyMatch(k -> line.startsWith(k + ":")))
            .map(GherkinDialect::getLanguage)
            .sorted()
            .map(code -> "'# language: " + code + "'")
            .toList();
    return headers.isEmpty() ? "" : "; that keyword needs the header " + anyOf(headers);
  }

  private static String anyOf(List<String> choices) {
    int last = choices.size() - 1;
    return last < 1
        ? String.join("", choices)
        : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }
}
