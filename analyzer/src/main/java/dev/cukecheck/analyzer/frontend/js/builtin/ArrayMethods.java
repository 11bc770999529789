package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The methods of arrays. */
record ArrayMethods(JsArray array, Invocation call) {
  private static final Set<String> NAMES =
      Set.of(
          ("forEach map flatMap filter find some every reduce join toString concat flat includes"
                  + " indexOf at slice keys values entries push pop shift unshift reverse sort"
                  + " toSorted toReversed fill splice")
              .split(" "));

  /** The method of this name; unknown if it is not modelled. */
  static Value named(String name) {
    if (!NAMES.contains(name)) {
      return ANY;
    }
    // The receiver is not always the array that the method was read from: [].slice.call(arguments).
    return new Value.Native(
        call ->
            call.self() instanceof JsArray receiver
                ? new ArrayMethods(receiver, call).run(name)
                : call.giveUp());
  }

  private Value run(String name) {
    if (name.equals("push")) {
      call.arguments().forEach(element -> array.push(element));
      return array.length();
    }
    List<Value> elements = array.elements();
    call.flow().budget().spend(elements.size());
    return switch (name) {
      case "forEach" -> {
        map(elements);
        yield UNDEFINED;
      }
      case "map" -> call.array(map(elements));
      case "flatMap" -> call.array(flatten(map(elements)));
      case "filter" -> call.array(filter(elements));
      case "find" -> JsArray.at(filter(elements), 0);
      case "some" -> Truth.any(map(elements), Truth::of).toValue();
      case "every" -> Truth.any(map(elements), result -> Truth.of(result).not()).not().toValue();
      case "includes" -> Truth.contains(elements, call.argument(0)).toValue();
      case "indexOf" -> indexOf(elements);
      case "reduce" -> reduce(elements);
      case "join", "toString" ->
          Text.join(
              elements, call.argument(0) == UNDEFINED ? Text.of(",") : Text.from(call.argument(0)));
      case "concat" -> call.array(Values.concat(elements, flatten(call.arguments())));
      case "flat" -> call.arguments().isEmpty() ? call.array(flatten(elements)) : call.giveUp();
      case "values" -> array;
      case "toReversed" -> call.array(elements.reversed());
      case "toSorted" -> call.array(sorted(elements));
      case "reverse" -> changeTo(elements.reversed());
      case "sort" -> changeTo(sorted(elements));
      case "unshift" -> changeTo(Values.concat(call.arguments(), elements)).length();
      default -> array.isWhole() ? byPosition(name, elements) : unfollowed(name);
    };
  }

  private Value byPosition(String name, List<Value> elements) {
    int size = elements.size();
    return switch (name) {
      case "at" -> call.integer(0, 0).map(at -> array.at(at < 0 ? at + size : at)).orElse(ANY);
      case "slice" -> call.array(call.slice(size, elements::subList).orElse(List.of(REST)));
      case "keys" -> call.array(IntStream.range(0, size).mapToObj(Value.Num::new).toList());
      case "entries" ->
          call.array(
              IntStream.range(0, size)
                  .mapToObj(at -> call.array(List.of(new Value.Num(at), elements.get(at))))
                  .toList());
      case "pop" -> {
        changeTo(elements.subList(0, Math.max(0, size - 1)));
        yield JsArray.at(elements, size - 1);
      }
      case "shift" -> {
        changeTo(elements.subList(Math.min(1, size), size));
        yield JsArray.at(elements, 0);
      }
      case "fill" ->
          changeTo(Collections.nCopies(size, call.arguments().size() > 1 ? ANY : call.argument(0)));
      default -> unfollowed(name);
    };
  }

  private Value unfollowed(String name) {
    Values.markEscaped(array);
    if (Set.of("pop", "shift", "fill", "splice").contains(name)) {
      array.forget();
    }
    return call.giveUp();
  }

  private JsArray changeTo(List<Value> elements) {
    array.replace(elements);
    return array;
  }

  private List<Value> map(List<Value> elements) {
    var results = new ArrayList<Value>();
    boolean counted = true;
    for (Value element : elements) {
      if (element.equals(REST)) {
        counted = false;
        Values.markEscaped(call.flow().repeatedly(call.site(), () -> visit(ANY, ANY)));
        results.add(REST);
      } else {
        results.add(visit(element, counted ? new Value.Num(results.size()) : ANY));
      }
    }
    return results;
  }

  private Value visit(Value element, Value index) {
    return call.callBackOn(call.argument(1), call.argument(0), List.of(element, index, array));
  }

  private List<Value> filter(List<Value> elements) {
    List<Value> verdicts = map(elements);
    var kept = new ArrayList<Value>();
    for (int at = 0; at < elements.size(); at++) {
      switch (Truth.of(verdicts.get(at))) {
        case YES -> kept.add(elements.get(at));
        case MAYBE -> {
          Values.markEscaped(elements.get(at));
          kept.add(REST);
        }
        case NO -> {}
      }
    }
    return kept;
  }

  private Value indexOf(List<Value> elements) {
    for (int at = 0; at < elements.size(); at++) {
      Truth same = Truth.same(elements.get(at), call.argument(0));
      if (same != Truth.NO) {
        return same == Truth.YES ? new Value.Num(at) : ANY;
      }
    }
    return new Value.Num(-1);
  }

  private Value reduce(List<Value> elements) {
    if (!array.isWhole()) {
      return call.giveUp();
    }
    boolean seeded = call.arguments().size() > 1;
    Value sum = seeded ? call.argument(1) : array.at(0);
    for (int at = seeded ? 0 : 1; at < elements.size(); at++) {
      sum = call.callBack(call.argument(0), sum, elements.get(at), new Value.Num(at), array);
    }
    return sum;
  }

  /** Sorts by insertion, which needs no consistent comparator and can stop at an unknown order. */
  private List<Value> sorted(List<Value> elements) {
    var sorted = new ArrayList<Value>();
    for (Value element : elements) {
      int low = 0;
      int high = sorted.size();
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (!(compare(sorted.get(middle), element) instanceof Value.Num(double order))) {
          Values.markEscaped(array);
          return List.of(REST);
        }
        if (order > 0) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      sorted.add(low, element);
    }
    return sorted;
  }

  private Value compare(Value a, Value b) {
    if (call.argument(0) != UNDEFINED) {
      return call.callBack(call.argument(0), a, b);
    }
    return Text.known(a)
        .flatMap(left -> Text.known(b).<Value>map(right -> new Value.Num(left.compareTo(right))))
        .orElse(ANY);
  }

  private List<Value> flatten(List<Value> values) {
    var flat = new ArrayList<Value>();
    for (Value value : values) {
      List<Value> elements =
          value instanceof JsArray || value instanceof Unknown
              ? JsArray.elementsOf(value)
              : List.of(value);
      call.flow().budget().spend(elements.size());
      flat.addAll(elements);
    }
    return flat;
  }
}
