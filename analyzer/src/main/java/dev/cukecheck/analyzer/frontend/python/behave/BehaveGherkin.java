package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Reads a feature as behave's own parser does, by respelling it as standard Gherkin. No line moves,
 * and no step's text.
 */
record BehaveGherkin(boolean refusesOpeningAnd) implements GherkinVariant {
  private static final Pattern LANGUAGE = Pattern.compile("(?i)#\\s*+language:\\s*+([\\w-]++)");

  /** A step's keyword in its proper letter case, and its role; {@code ANY} continues the last. */
  record StepKeyword(String word, Keyword role) {}

  /** The keywords of a dialect, the longest first. */
  static List<StepKeyword> keywordsOf(GherkinDialect dialect) {
    var keywords = new ArrayList<StepKeyword>();
    Conventions.forEachKeyword(
        dialect,
        (word, role) ->
            keywords.add(new StepKeyword(word, word.startsWith("*") ? Keyword.ANY : role)));
    keywords.sort(Comparator.comparingInt(keyword -> -keyword.word().length()));
    return keywords;
  }

  /** The keyword that a stripped line starts with, in any letter case. */
  static Optional<StepKeyword> keywordOf(String line, List<StepKeyword> keywords) {
    return keywords.stream()
        .filter(keyword -> line.regionMatches(true, 0, keyword.word(), 0, keyword.word().length()))
        .findFirst();
  }

  /** The quotes with which a stripped line opens a doc string; empty if it does not. */
  static String docStringQuotes(String line) {
    return line.startsWith("\"\"\"") || line.startsWith("'''") ? line.substring(0, 3) : "";
  }

  @Override
  public ParsedFeature parse(String path, String text, String language, Supplier<String> ids) {
    return FeatureParser.parse(
        path, standardText(path, text, language), languageOf(text, language), ids);
  }

  @Override
  public String standardText(String path, String text, String language) {
    return GherkinDialects.getDialect(languageOf(text, language))
        .map(dialect -> new Speller(path, dialect).spell(text.lines().toList()))
        .orElse(text);
  }

  private static String languageOf(String text, String usual) {
    return text.lines()
        .map(String::strip)
        .takeWhile(line -> line.isEmpty() || line.startsWith("#"))
        .flatMap(line -> LANGUAGE.matcher(line).results().map(header -> header.group(1)))
        .findFirst()
        .filter(FeatureParser::isLanguage)
        .orElse(usual);
  }

  private final class Speller {
    private final String path;
    private final GherkinDialect dialect;
    private final List<StepKeyword> keywords;
    private int number;
    private String quotes = "";
    private int docStrings;
    private boolean takesSteps;
    private boolean inOutline;
    private boolean inBackground;
    private boolean hasStep;
    private boolean backgroundHasStep;

    Speller(String path, GherkinDialect dialect) {
      this.path = path;
      this.dialect = dialect;
      keywords = keywordsOf(dialect);
    }

    String spell(List<String> lines) {
      var text = new StringBuilder();
      for (String line : lines) {
        number++;
        String content = line.stripLeading();
        boolean wasQuoted = !quotes.isEmpty();
        String spelled = spell(content);
        // behave takes any number of doc strings for a step, and standard Gherkin only one.
        if (docStrings < 2 || (!wasQuoted && quotes.isEmpty())) {
          text.append(line, 0, line.length() - content.length()).append(spelled);
        }
        text.append('\n');
      }
      return text.toString();
    }

    private String spell(String line) {
      if (!quotes.isEmpty()) {
        String standard = quotes.equals("'''") ? "```" : quotes;
        if (line.startsWith(quotes)) {
          quotes = "";
          return standard;
        }
        return line.startsWith(standard) ? "\\`\\`\\`" + line.substring(3) : line;
      }
      if (hasStep && !docStringQuotes(line).isEmpty()) {
        quotes = docStringQuotes(line);
        docStrings++;
        return quotes.equals("'''") ? "```" : line;
      }
      if (hasStep && line.startsWith("```")) {
        throw refusal("has no doc strings between backticks; use \"\"\"");
      }
      if (line.startsWith("|")) {
        // Only the bar can be escaped.
        return line.replaceAll("\\\\(?!\\|)", "\\\\\\\\");
      }
      Optional<StepKeyword> keyword = takesSteps ? keywordOf(line, keywords) : Optional.empty();
      if (keyword.isEmpty()) {
        noteHeading(line);
        return line;
      }
      StepKeyword found = keyword.get();
      if (refusesOpeningAnd
          && !hasStep
          && !backgroundHasStep
          && found.role() == Keyword.ANY
          && !line.startsWith("*")) {
        throw refusal("needs a Given, When or Then before `" + found.word().strip() + "`");
      }
      hasStep = true;
      docStrings = 0;
      backgroundHasStep |= inBackground;
      return found.word() + line.substring(found.word().length());
    }

    private void noteHeading(String line) {
      String heading = line.substring(0, Math.max(0, line.indexOf(':')));
      boolean outline = dialect.getScenarioOutlineKeywords().contains(heading);
      boolean background = dialect.getBackgroundKeywords().contains(heading);
      if (outline || background || dialect.getScenarioKeywords().contains(heading)) {
        takesSteps = true;
        hasStep = false;
        inOutline = outline;
        inBackground = background;
      } else if (dialect.getRuleKeywords().contains(heading)) {
        takesSteps = false;
        hasStep = false;
      } else if (dialect.getExamplesKeywords().contains(heading) && takesSteps && !inOutline) {
        throw refusal("takes `" + heading + "` only under an outline's keyword");
      }
    }

    private CannotCheckException refusal(String reason) {
      return new CannotCheckException(path + ":" + number + ": broken Gherkin: behave " + reason);
    }
  }
}
