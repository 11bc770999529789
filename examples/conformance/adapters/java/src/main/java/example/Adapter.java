package example;

import io.cucumber.cucumberexpressions.Expressions;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Answers cukecheck's fixture suites with the official Java libraries. */
public final class Adapter {
  private Adapter() {}

  public static void main(String[] args) throws IOException {
    JsonLines.serve(
        Map.of(
            "parse-gherkin", request -> parseGherkin(request.path("source")),
            "match", request -> Expressions.match(expression(request), text(request)),
            "match-regex", request -> Expressions.matchRegex(expression(request), text(request)),
            "tokenize", request -> Map.of("tokens", Expressions.tokens(expression(request))),
            "parse-expression", request -> Map.of("ast", Expressions.ast(expression(request))),
            "to-regex", request -> Map.of("regex", Expressions.regex(expression(request))),
            "format-tags",
                request ->
                    Map.of("formatted", TagExpressionParser.parse(expression(request)).toString()),
            "evaluate-tags", Adapter::evaluateTags));
  }

  private static Map<String, ?> parseGherkin(JsonNode request) {
    var source =
        new Source(
            request.path("uri").asString(),
            request.path("data").asString(),
            SourceMediaType.fromValue(request.path("mediaType").asString()));
    return Map.of("envelopes", GherkinParser.builder().build().parse(Envelope.of(source)).toList());
  }

  private static Map<String, ?> evaluateTags(JsonNode request) {
    List<String> tags = request.path("tags").valueStream().map(JsonNode::asString).toList();
    return Map.of("matches", TagExpressionParser.parse(expression(request)).evaluate(tags));
  }

  private static String expression(JsonNode request) {
    return request.path("expression").asString();
  }

  private static String text(JsonNode request) {
    return request.path("text").asString();
  }
}
