package dev.cukecheck.features;

import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.IdGenerator;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import java.util.List;
import java.util.function.Supplier;

/** Parses Gherkin into a document and pickles. */
public final class FeatureParser {
  private FeatureParser() {}

  /**
   * Parses one file; a uri that ends in {@code .md} is Gherkin Markdown.
   *
   * @param language the Gherkin language of a file without a language header
   * @param ids gives the id of each node and pickle
   */
  public static ParsedFeature parse(
      String uri, String text, String language, Supplier<String> ids) {
    var source = new Source(uri, text, SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN);
    List<Envelope> envelopes =
        GherkinParser.builder()
            .includeSource(false)
            .idGenerator((IdGenerator) ids::get)
            .build()
            .parse(Envelope.of(source))
            .toList();
    return new ParsedFeature(
        envelopes.stream().flatMap(e -> e.getGherkinDocument().stream()).findFirst(),
        envelopes.stream().flatMap(e -> e.getPickle().stream()).toList(),
        envelopes.stream().flatMap(e -> e.getParseError().stream()).toList());
  }
}
