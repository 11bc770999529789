package example;

import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Answers the Gherkin suite with the parser that cukecheck itself reads features with. */
public final class OwnParser {
  private OwnParser() {}

  public static void main(String[] args) throws IOException {
    JsonLines.serve(Map.of("parse-gherkin", request -> parse(request.path("source"))));
  }

  private static Map<String, ?> parse(JsonNode source) {
    ParsedFeature parsed =
        FeatureParser.parse(
            source.path("uri").asString(),
            source.path("data").asString(),
            "en",
            () -> UUID.randomUUID().toString());
    var envelopes = new ArrayList<Envelope>();
    parsed.document().map(Envelope::of).ifPresent(envelopes::add);
    parsed.pickles().stream().map(Envelope::of).forEach(envelopes::add);
    parsed.errors().stream().map(Envelope::of).forEach(envelopes::add);
    return Map.of("envelopes", envelopes);
  }
}
