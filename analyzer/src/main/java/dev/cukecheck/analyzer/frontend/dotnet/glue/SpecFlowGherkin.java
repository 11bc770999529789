package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.features.ParsedFeature;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The Gherkin of most SpecFlow releases, in which a tag ends at a space and other words may follow.
 */
record SpecFlowGherkin() implements GherkinVariant {
  private static final Pattern TAG_LINE = Pattern.compile("(?m)^[ \\t]*+@.*+");
  private static final Pattern OTHER_WORD = Pattern.compile("(?<=\\s)[^@\\s]\\S*+");

  @Override
  public ParsedFeature parse(String path, String text, String language, Supplier<String> ids) {
    ParsedFeature parsed = STANDARD.parse(path, text, language, ids);
    if (parsed.errors().isEmpty()) {
      return parsed;
    }
    String respelled = Spellings.replace(TAG_LINE, text, line -> onlyTags(line.group()));
    return STANDARD.parse(path, respelled, language, ids);
  }

  private static String onlyTags(String line) {
    return OTHER_WORD.matcher(line).replaceAll(word -> " ".repeat(word.group().length()));
  }
}
