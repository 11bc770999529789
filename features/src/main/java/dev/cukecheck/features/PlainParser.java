package dev.cukecheck.features;

import static io.cucumber.messages.types.SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN;

import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Plain Gherkin, through the official parser. */
final class PlainParser {
  private static final String LIBRARY_LANGUAGE = "en";
  private static final Pattern LANGUAGE_HEADER =
      Pattern.compile("#\\s*language\\s*:\\s*[a-zA-Z_-]+");

  private PlainParser() {}

  static GherkinDocument document(String uri, String text, String language, Supplier<String> ids)
      throws BrokenGherkinException {
    // The library takes no default language, so the file is lent a header for the parse.
    boolean lendHeader = !language.equals(LIBRARY_LANGUAGE) && !hasLanguageHeader(text);
    String data = lendHeader ? "# language: " + language + "\n" + text : text;
    List<Envelope> envelopes =
        GherkinParser.builder()
            .includeSource(false)
            .includePickles(false)
            .idGenerator((GherkinParser.IdGenerator) ids::get)
            .build()
            .parse(Envelope.of(new Source(uri, data, TEXT_X_CUCUMBER_GHERKIN_PLAIN)))
            .toList();
    var errors = new ArrayList<ParseError>();
    for (Envelope envelope : envelopes) {
      Optional<GherkinDocument> document = envelope.getGherkinDocument();
      if (document.isPresent()) {
        return lendHeader ? OneLineUp.move(document.get()) : document.get();
      }
      ParseError error = envelope.getParseError().orElseThrow();
      Location place = error.getSource().getLocation().orElseThrow();
      errors.add(
          BrokenGherkinException.error(
              uri,
              lendHeader ? OneLineUp.move(place) : place,
              ErrorWording.inPlainWords(error.getMessage())));
    }
    if (errors.size() == 1 && lendHeader && leadingLines(text).size() == text.lines().count()) {
      // Only the lent header demands a feature: a file of comments is an empty document.
      return document(uri, text, LIBRARY_LANGUAGE, ids);
    }
    throw new BrokenGherkinException(errors);
  }

  private static boolean hasLanguageHeader(String text) {
    return leadingLines(text).stream().anyMatch(LANGUAGE_HEADER.asMatchPredicate());
  }

  private static List<String> leadingLines(String text) {
    return text.lines()
        .map(String::strip)
        .takeWhile(line -> line.isEmpty() || line.startsWith("#"))
        .toList();
  }
}
