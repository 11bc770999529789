package dev.cukecheck.analyzer.frontend.js.builtin;

import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The functions of Lodash and Underscore from which suites make patterns. Cypress bundles them. */
public final class Lodash {
  private static final Set<String> PACKAGES = Set.of("lodash", "lodash-es", "underscore");
  private static final Pattern ONE_FUNCTION = Pattern.compile("lodash(?:-es)?/(\\w+)(?:\\.js)?");

  private Lodash() {}

  /** The result of a call, if it is one of these functions and its arguments are known. */
  public static Optional<Value> call(Unknown callee, Invocation call) {
    return switch (nameOf(callee)) {
      case "each", "forEach" -> map(call).map(_ -> call.argument(0));
      case "map" -> map(call).map(call::array);
      case "keys" -> Optional.of(call.array(ObjectFunctions.keys(call.argument(0))));
      case "values" -> Optional.of(ObjectFunctions.values(call));
      case "escapeRegExp" ->
          call.string(0).map(text -> Text.of(Spellings.backslashed(text, "^$.*+?()[]{}|")));
      default -> Optional.empty();
    };
  }

  private static String nameOf(Unknown callee) {
    List<String> path = callee.path();
    if (path.isEmpty()) {
      return callee.module().startsWith("lodash")
          ? ONE_FUNCTION.matcher(callee.module()).replaceFirst("$1")
          : "";
    }
    boolean bundled = path.size() == 3 && path.subList(0, 2).equals(List.of("Cypress", "_"));
    return bundled || PACKAGES.contains(callee.module()) ? callee.name() : "";
  }

  private static Optional<List<Value>> map(Invocation call) {
    List<Value> keys = ObjectFunctions.keys(call.argument(0));
    if (!(call.argument(0) instanceof JsObject collection)
        || keys.contains(Unknown.REST)
        || !call.argument(1).isFunction()) {
      return Optional.empty();
    }
    var results = new ArrayList<Value>();
    for (Value key : keys) {
      Value element = call.member(collection, Text.known(key).orElseThrow());
      Value position = collection instanceof JsArray ? new Value.Num(results.size()) : key;
      results.add(call.callBack(call.argument(1), element, position, collection));
    }
    return Optional.of(results);
  }
}
