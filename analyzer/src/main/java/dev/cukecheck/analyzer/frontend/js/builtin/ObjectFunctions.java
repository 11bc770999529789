package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The static functions of {@code Object}. */
public final class ObjectFunctions {
  private ObjectFunctions() {}

  static JsObject create(Flow flow) {
    return JsObject.open(flow)
        .defineFunction("keys", call -> call.array(keys(call.argument(0))))
        .defineFunction("getOwnPropertyNames", call -> call.array(keys(call.argument(0))))
        .defineFunction("values", ObjectFunctions::values)
        .defineFunction(
            "entries", call -> eachProperty(call, (key, value) -> call.array(List.of(key, value))))
        .defineFunction("fromEntries", ObjectFunctions::fromEntries)
        .defineFunction("assign", ObjectFunctions::assign)
        .defineFunction("freeze", call -> call.argument(0))
        .defineFunction("hasOwn", call -> has(call.argument(0), call.argument(1)))
        .defineFunction("create", call -> new JsObject(call.flow()).inheriting(call.argument(0)))
        .defineFunction("defineProperty", ObjectFunctions::defineProperty);
  }

  /** The enumerable keys in JavaScript's order: integers first. */
  public static List<Value> keys(Value value) {
    if (value instanceof JsArray array && array.isWhole()) {
      return IntStream.range(0, array.elements().size())
          .<Value>mapToObj(at -> Text.of(Integer.toString(at)))
          .toList();
    }
    if (!(value instanceof JsObject object) || value instanceof JsArray) {
      return List.of(REST);
    }
    var keys = new ArrayList<Value>();
    object.keys().stream()
        .filter(key -> isEnumerable(object, key))
        .sorted(Comparator.comparing(key -> Members.index(key).orElse(Integer.MAX_VALUE)))
        .forEach(key -> keys.add(Text.of(key)));
    if (object.isOpen()) {
      keys.add(REST);
    }
    return keys;
  }

  private static boolean isEnumerable(JsObject object, String key) {
    if (!(object instanceof Closure)) {
      return !key.equals("__esModule");
    }
    boolean staticMethod = object.get(key) instanceof Closure member && member.home().isPresent();
    return !staticMethod && !key.equals("prototype");
  }

  static Value values(Invocation call) {
    return eachProperty(call, (_, value) -> value);
  }

  static Value has(Value object, Value key) {
    return Truth.contains(keys(object), Text.from(key)).toValue();
  }

  private static Value eachProperty(Invocation call, BiFunction<Value, Value, Value> element) {
    var elements = new ArrayList<Value>();
    for (Value key : keys(call.argument(0))) {
      Optional<Value> value = Text.known(key).map(name -> call.member(call.argument(0), name));
      elements.add(value.isPresent() ? element.apply(key, value.get()) : REST);
    }
    return call.array(elements);
  }

  private static Value fromEntries(Invocation call) {
    var object = new JsObject(call.flow());
    for (Value entry : JsArray.elementsOf(call.argument(0))) {
      List<Value> pair = JsArray.elementsOf(entry);
      Text.known(JsArray.at(pair, 0))
          .ifPresentOrElse(key -> object.define(key, JsArray.at(pair, 1)), () -> object.forget());
    }
    return object;
  }

  private static Value assign(Invocation call) {
    if (!(call.argument(0) instanceof JsObject target)) {
      return call.giveUp();
    }
    call.argumentsFrom(1).forEach(source -> target.assignAll(source));
    return target;
  }

  private static Value defineProperty(Invocation call) {
    Optional<String> key = call.string(1);
    if (!(call.argument(0) instanceof JsObject target) || key.isEmpty()) {
      return call.giveUp();
    }
    Value getter = call.member(call.argument(2), "get");
    target.set(
        key.get(),
        getter.isFunction() ? new Value.Getter(getter) : call.member(call.argument(2), "value"));
    return target;
  }
}
