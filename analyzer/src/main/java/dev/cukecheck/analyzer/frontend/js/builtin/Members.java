package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The properties that values have by their kind, such as {@code length} and {@code map}. */
public final class Members {
  private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

  private Members() {}

  /** A property of any value. It may be a {@link Value.Getter}. */
  public static Value get(Value object, String key) {
    return switch (object) {
      case Unknown unknown -> unknown.member(key);
      case Text text -> ofText(text, key);
      case JsRegex regex -> ofRegex(regex, key);
      case JsArray array when !array.hasOwn(key) -> ofCollection(array, key);
      case JsObject own when own.hasOwn(key) -> own.get(key);
      case Closure closure -> ofFunction(key).orElseGet(() -> orUnknown(closure.get(key), key));
      case JsObject other when key.equals("hasOwnProperty") ->
          new Value.Native(call -> ObjectFunctions.has(other, call.argument(0)));
      case JsObject other -> other.get(key);
      case Value.Num _ when key.equals("toString") ->
          new Value.Native(call -> call.arguments().isEmpty() ? Text.from(object) : Text.HOLE);
      default -> ofFunction(key).orElseGet(() -> ANY.member(key));
    };
  }

  /** The position that a key names, if it is one. */
  public static Optional<Integer> index(String key) {
    return INDEX.matcher(key).matches() ? Optional.of(Integer.valueOf(key)) : Optional.empty();
  }

  private static Value orUnknown(Value found, String key) {
    return found == UNDEFINED && (key.equals("name") || key.equals("length")) ? ANY : found;
  }

  private static Value ofText(Text text, String key) {
    if (key.equals("length")) {
      return text.isKnown() ? new Value.Num(text.knownLength()) : ANY;
    }
    return index(key)
        .map(at -> text.isKnown() ? JsArray.at(JsArray.elementsOf(text), at) : ANY)
        .orElseGet(() -> new Value.Native(call -> StringMethods.call(text, key, call)));
  }

  private static Value ofRegex(JsRegex regex, String key) {
    return switch (key) {
      case "source" -> regex.source();
      case "flags" -> Text.of(regex.flags());
      case "toString" -> new Value.Native(_ -> Text.from(regex));
      case "test" -> new Value.Native(call -> RegexSearch.test(regex, call));
      default -> ANY;
    };
  }

  private static Value ofCollection(JsArray array, String key) {
    if (array.kind() != JsArray.Kind.ARRAY) {
      return key.equals("size")
          ? array.length()
          : new Value.Native(call -> new KeyedCollections(array, call).run(key));
    }
    if (key.equals("length")) {
      return array.length();
    }
    return index(key).map(array::at).orElseGet(() -> ArrayMethods.named(key));
  }

  private static Optional<Value> ofFunction(String key) {
    return switch (key) {
      case "call" -> Optional.of(new Value.Native(call -> forward(call, call.argumentsFrom(1))));
      case "apply" -> Optional.of(new Value.Native(Members::apply));
      case "bind" -> Optional.of(new Value.Native(Members::bind));
      default -> Optional.empty();
    };
  }

  private static Value apply(Invocation call) {
    Value arguments = call.argument(1);
    return forward(call, arguments.isNullish() ? List.of() : JsArray.elementsOf(arguments));
  }

  private static Value bind(Invocation call) {
    return new Value.Bound(call.self(), call.argument(0), call.argumentsFrom(1));
  }

  private static Value forward(Invocation call, List<Value> arguments) {
    return call.caller().call(call.self(), call.argument(0), arguments, call.site());
  }
}
