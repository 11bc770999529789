package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import java.util.Optional;

/** The functions through which compiled TypeScript and Babel output imports and re-exports. */
public final class CompilerHelpers {
  private CompilerHelpers() {}

  /** What stands in for a helper that a compiler declares under this name. */
  public static Optional<Value> named(String name) {
    return switch (name) {
      case "__importStar", "_interopRequireWildcard" ->
          Optional.of(new Value.Native(call -> call.argument(0)));
      case "__importDefault", "_interopRequireDefault" ->
          Optional.of(new Value.Native(CompilerHelpers::withDefault));
      case "__exportStar" -> Optional.of(new Value.Native(CompilerHelpers::exportStar));
      default -> Optional.empty();
    };
  }

  /** What a default import of a module with these exports gives. */
  public static Value defaultOf(Value exports) {
    return exports instanceof JsObject object && object.hasOwn("__esModule")
        ? object.get("default")
        : exports;
  }

  private static Value withDefault(Invocation call) {
    Value imported = new Value.Live(() -> defaultOf(call.argument(0)));
    return new JsObject(call.flow()).define("default", imported);
  }

  private static Value exportStar(Invocation call) {
    if (call.argument(1) instanceof JsObject exports) {
      exports.assignAll(call.argument(0));
    }
    return UNDEFINED;
  }
}
