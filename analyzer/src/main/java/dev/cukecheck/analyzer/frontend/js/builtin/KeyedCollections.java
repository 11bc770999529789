package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import java.util.ArrayList;
import java.util.List;

/** {@code Set} and {@code Map}. A map's elements are its pairs. */
final class KeyedCollections {
  private KeyedCollections() {}

  static Value construct(JsArray.Kind kind, Invocation call) {
    var collection = new JsArray(kind, List.of(), call.flow());
    if (!call.argument(0).isNullish()) {
      JsArray.elementsOf(call.argument(0)).forEach(element -> put(collection, element, call));
    }
    return collection;
  }

  static Value call(JsArray collection, String name, Invocation call) {
    List<Value> elements = collection.elements();
    call.flow().budget().spend(elements.size());
    return switch (name) {
      case "add" -> put(collection, call.argument(0), call);
      case "set" -> put(collection, call.array(call.arguments()), call);
      case "has" -> has(collection, call.argument(0)).toValue();
      case "get" -> get(collection, call.argument(0));
      case "keys" -> call.array(column(collection, 0));
      case "values" -> call.array(column(collection, 1));
      case "entries" -> collection.kind() == JsArray.Kind.MAP ? call.array(elements) : ANY;
      case "forEach" -> forEach(collection, call);
      default -> {
        collection.forget(call.flow());
        yield call.giveUp();
      }
    };
  }

  private static Value put(JsArray collection, Value element, Invocation call) {
    Value key = cell(collection, element, 0);
    switch (has(collection, key)) {
      case NO -> collection.push(key instanceof Unknown ? REST : element, call.flow());
      case YES -> {
        var changed = new ArrayList<>(collection.elements());
        changed.set(column(collection, 0).indexOf(key), element);
        collection.replace(changed, call.flow());
      }
      case MAYBE -> {
        Values.markEscaped(element);
        collection.push(REST, call.flow());
      }
    }
    call.flow().budget().spend(collection.elements().size());
    return collection;
  }

  private static Value get(JsArray map, Value key) {
    if (map.isWhole() && has(map, key) != Truth.MAYBE) {
      return JsArray.at(column(map, 1), column(map, 0).indexOf(key));
    }
    Values.markEscaped(map);
    return ANY;
  }

  private static Truth has(JsArray collection, Value key) {
    return column(collection, 0).stream()
        .map(each -> Truth.same(each, key))
        .reduce(Truth.NO, Truth::or);
  }

  private static Value forEach(JsArray collection, Invocation call) {
    for (Value element : collection.elements()) {
      if (element.equals(REST)) {
        call.flow().repeatedly(call.site(), () -> call.callBack(call.argument(0), ANY, ANY));
      } else {
        call.callBack(call.argument(0), cell(collection, element, 1), cell(collection, element, 0));
      }
    }
    return UNDEFINED;
  }

  private static List<Value> column(JsArray collection, int index) {
    return collection.elements().stream().map(element -> cell(collection, element, index)).toList();
  }

  private static Value cell(JsArray collection, Value element, int index) {
    return collection.kind() == JsArray.Kind.SET || element.equals(REST)
        ? element
        : JsArray.at(JsArray.elementsOf(element), index);
  }
}
