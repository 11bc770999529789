package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the run of a configuration module into a {@link ConfigModule}. */
final class ConfigModuleReader {
  private static final int MAX_DEPTH = 12;
  private static final int STEPS = 200_000;

  private final List<ConfigModule.Call> calls = new ArrayList<>();

  /** Evaluates in a run of its own, which shares only the parsed files with that of the steps. */
  ConfigModule read(Interpreter steps, String path) {
    Optional<Script> script = steps.scripts.files.get(path);
    if (script.isEmpty()) {
      return new ConfigModule(ConfigModule.UNKNOWN, false, List.of());
    }
    SyntaxNode site = script.get().source().root();
    var interpreter =
        new Interpreter(steps.workspace, steps.scripts, steps.resolver, List.of(), Set.of(), this);
    Value exports = interpreter.modules.load(path).exports();
    boolean defaultIsFunction =
        exports instanceof JsObject object && object.get("default") instanceof Closure;
    Flow flow = interpreter.flow;
    Object data =
        flow.computeWithin(STEPS, () -> data(withResults(exports, interpreter, site), 0, flow))
            .orElse(ConfigModule.UNKNOWN);
    return new ConfigModule(data, defaultIsFunction, List.copyOf(calls));
  }

  /** Notes a call into a package. */
  Value call(Unknown callee, Invocation call) {
    if (!callee.module().isEmpty() && !call.flow().isUnrecorded()) {
      List<Object> arguments =
          call.arguments().stream().map(each -> data(each, 0, call.flow())).toList();
      calls.add(
          new ConfigModule.Call(callee.module(), callee.name(), arguments, call.site().span()));
    }
    return callee.name().equals("defineConfig") ? call.argument(0) : ANY;
  }

  /** Runners call a function that is exported in place of the configuration. */
  private static Value withResults(Value exports, Interpreter interpreter, SyntaxNode site) {
    if (exports instanceof Closure) {
      return interpreter.callBack(exports, UNDEFINED, List.of(REST), site);
    }
    if (exports instanceof JsObject object && object.get("default") instanceof Closure function) {
      object.define("default", interpreter.callBack(function, UNDEFINED, List.of(REST), site));
    }
    return exports;
  }

  private static Object data(Value value, int depth, Flow flow) {
    flow.budget().spend(1);
    return switch (value) {
      case Text text -> text.isKnown() ? text.text().display() : text.text();
      case Value.Num(double number) -> number;
      case Constant constant when !constant.isNullish() -> constant == TRUE;
      case JsArray array when depth < MAX_DEPTH ->
          array.elements().stream()
              .filter(each -> !each.isNullish())
              .map(each -> data(each, depth + 1, flow))
              .toList();
      case JsObject object when depth < MAX_DEPTH && !object.isFunction() ->
          members(object, depth, flow);
      default -> ConfigModule.UNKNOWN;
    };
  }

  private static Map<String, Object> members(JsObject object, int depth, Flow flow) {
    var members = new LinkedHashMap<String, Object>();
    for (String key : object.keys()) {
      if (!key.equals("__esModule") && !object.get(key).isNullish()) {
        members.put(key, data(object.get(key), depth + 1, flow));
      }
    }
    if (object.isOpen()) {
      members.put(ConfigModule.MORE, ConfigModule.UNKNOWN);
    }
    return members;
  }
}
