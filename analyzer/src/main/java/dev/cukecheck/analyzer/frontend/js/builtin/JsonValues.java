package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as abstract values. */
public final class JsonValues {
  private JsonValues() {}

  /** The value of a JSON text; unknown if it is malformed. */
  public static Value parse(String json, Flow flow) {
    try {
      return convert(JsonMapper.shared().readTree(json), flow);
    } catch (JacksonException _) {
      return ANY;
    }
  }

  private static Value convert(JsonNode node, Flow flow) {
    return switch (node.getNodeType()) {
      case STRING -> Text.of(node.asString());
      case NUMBER -> new Value.Num(node.asDouble());
      case BOOLEAN -> Constant.of(node.asBoolean());
      case NULL -> Constant.NULL;
      case ARRAY -> new JsArray(node.valueStream().map(each -> convert(each, flow)).toList(), flow);
      case OBJECT -> {
        var object = new JsObject(flow);
        node.forEachEntry((key, value) -> object.define(key, convert(value, flow)));
        yield object;
      }
      default -> ANY;
    };
  }
}
