package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.suite.Keyword;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that starts with a step's keyword, however little follows it.
 *
 * @param keyword {@code ANY} where it depends on the steps before
 * @param start the offset of the text, after the keyword
 */
public record StepLine(Keyword keyword, int start, String text) {
  private static final Pattern INDENT = Pattern.compile("\\s*+");
  private static final Pattern BULLET = Pattern.compile("\\s*+(?:[*+-]\\s++)?");

  static Optional<StepLine> of(String line, String language, boolean markdown) {
    Matcher margin = (markdown ? BULLET : INDENT).matcher(line);
    int indent = margin.lookingAt() ? margin.end() : 0;
    return GherkinDialects.getDialect(language)
        .flatMap(
            dialect ->
                dialect.getStepKeywords().stream()
                    .filter(word -> line.startsWith(word, indent))
                    .max(Comparator.comparingInt(String::length))
                    .map(
                        word -> {
                          int start = indent + word.length();
                          return new StepLine(role(word, dialect), start, line.substring(start));
                        }));
  }

  private static Keyword role(String word, GherkinDialect dialect) {
    if (dialect.getAndKeywords().contains(word) || dialect.getButKeywords().contains(word)) {
      return Keyword.ANY;
    }
    if (dialect.getGivenKeywords().contains(word)) {
      return Keyword.GIVEN;
    }
    return dialect.getWhenKeywords().contains(word) ? Keyword.WHEN : Keyword.THEN;
  }
}
