package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The loop of an adapter: a request on each line of standard input, and a line for each answer. */
public final class JsonLines {
  /** Writes Messages as their schema has them. */
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .changeDefaultPropertyInclusion(
              all -> JsonInclude.Value.construct(Include.NON_ABSENT, Include.ALWAYS))
          .enable(EnumFeature.WRITE_ENUMS_USING_TO_STRING)
          .build();

  private JsonLines() {}

  /** Each operation takes the request and gives the result. */
  public static void serve(Map<String, Function<JsonNode, Map<String, ?>>> operations)
      throws IOException {
    var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    var out = new PrintStream(System.out, true, UTF_8);
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      JsonNode request = JSON.readTree(line);
      String name = request.path("operation").asString();
      ObjectNode answer = JSON.createObjectNode().set("id", request.get("id"));
      try {
        if (operations.containsKey(name)) {
          answer.putPOJO("result", operations.get(name).apply(request));
        } else {
          answer.put("unsupported", name);
        }
      } catch (RuntimeException e) {
        answer.putObject("error").put("message", e.getMessage());
      }
      out.println(JSON.writeValueAsString(answer));
    }
  }
}
