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

/** The methods of {@code Set} and {@code Map}. A map's elements are its pairs. */
record KeyedCollections(JsArray collection, Invocation call) {
  static Value construct(JsArray.Kind kind, Invocation call) {
    var made = new KeyedCollections(new JsArray(kind, List.of(), call.flow()), call);
    if (!call.argument(0).isNullish()) {
      JsArray.elementsOf(call.argument(0)).forEach(made::put);
    }
    return made.collection;
  }

  Value run(String name) {
    List<Value> elements = collection.elements();
    call.flow().budget().spend(elements.size());
    return switch (name) {
      case "add" -> put(call.argument(0));
      case "set" -> put(call.array(call.arguments()));
      case "has" -> has(call.argument(0)).toValue();
      case "get" -> get(call.argument(0));
      case "keys" -> call.array(column(0));
      case "values" -> call.array(column(1));
      case "entries" -> collection.kind() == JsArray.Kind.MAP ? call.array(elements) : ANY;
      case "forEach" -> forEach();
      default -> {
        collection.forget();
        yield call.giveUp();
      }
    };
  }

  private Value put(Value element) {
    Value key = cell(element, 0);
    switch (has(key)) {
      case NO -> collection.push(key instanceof Unknown ? REST : element);
      case YES -> {
        var changed = new ArrayList<>(collection.elements());
        changed.set(column(0).indexOf(key), element);
        collection.replace(changed);
      }
      case MAYBE -> {
        Values.markEscaped(element);
        collection.push(REST);
      }
    }
    call.flow().budget().spend(collection.elements().size());
    return collection;
  }

  private Value get(Value key) {
    if (collection.isWhole() && has(key) != Truth.MAYBE) {
      return JsArray.at(column(1), column(0).indexOf(key));
    }
    Values.markEscaped(collection);
    return ANY;
  }

  private Truth has(Value key) {
    return Truth.contains(column(0), key);
  }

  private Value forEach() {
    for (Value element : collection.elements()) {
      if (element.equals(REST)) {
        call.flow().repeatedly(call.site(), () -> call.callBack(call.argument(0), ANY, ANY));
      } else {
        call.callBack(call.argument(0), cell(element, 1), cell(element, 0));
      }
    }
    return UNDEFINED;
  }

  private List<Value> column(int index) {
    return collection.elements().stream().map(element -> cell(element, index)).toList();
  }

  private Value cell(Value element, int index) {
    return collection.kind() == JsArray.Kind.SET || element.equals(REST)
        ? element
        : JsArray.at(JsArray.elementsOf(element), index);
  }
}
