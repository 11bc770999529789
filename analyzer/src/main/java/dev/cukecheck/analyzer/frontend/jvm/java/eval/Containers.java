package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of arrays, collections and streams. A map is a list of its entries. */
record Containers(Evaluator evaluator) {

  static List<Value> itemsOf(Value value) {
    return value instanceof Value.Items items
        ? List.copyOf(items.members)
        : List.of(Value.unknown());
  }

  static Value size(Value.Items items) {
    return isWhole(items) ? new Value.Int(items.members.size()) : Value.unknown();
  }

  static Value item(Value container, Value index) {
    return container instanceof Value.Items items
            && isWhole(items)
            && index instanceof Value.Int(long at)
            && at >= 0
            && at < items.members.size()
        ? items.members.get((int) at)
        : Value.unknown();
  }

  /** Gives up on the content of a collection that was changed in a way that is not followed. */
  static void forget(Value value) {
    if (value instanceof Value.Items items) {
      items.members.clear();
      items.members.add(Value.unknown());
    }
  }

  /** The result of a call; null for a method that is not known, and may change the receiver. */
  @Nullable Value call(Value.Items receiver, Call call) {
    List<Value> items = itemsOf(receiver);
    Value first = call.argument(0);
    evaluator.budget.spend(items.size());
    return switch (call.name()) {
      case "stream", "toList", "toArray", "entrySet" -> new Value.Items(items);
      case "distinct" -> Value.Items.distinct(items);
      case "size" -> size(receiver);
      case "get" -> item(receiver, first);
      case "keySet" -> new Value.Items(items.stream().map(e -> parts(e).getFirst()).toList());
      case "values" -> new Value.Items(items.stream().map(e -> parts(e).getLast()).toList());
      case "add" -> add(receiver, List.of(call.argument(call.arguments().size() / 2)));
      case "addAll" -> add(receiver, itemsOf(first));
      case "map" -> new Value.Items(map(items, first, false));
      case "forEach" -> new Value.Items(map(items, first, !takesOne(first)));
      case "filter" -> filter(items, first);
      case "collect" -> collect(items, first);
      case "isEmpty" -> isWhole(receiver) ? new Value.Bool(items.isEmpty()) : Value.unknown();
      case "contains" -> Value.unknown();
      default -> {
        forget(receiver);
        yield null;
      }
    };
  }

  private Value add(Value.Items receiver, List<Value> added) {
    receiver.members.addAll(evaluator.isCertain() ? added : List.of(Value.unknown()));
    return Value.unknown();
  }

  private List<Value> map(List<Value> items, Value function, boolean splitsEntries) {
    var invocations = new Invocations(evaluator);
    var results = new ArrayList<Value>();
    for (Value item : items) {
      if (item instanceof Value.Unknown) {
        evaluator.perhaps(() -> invocations.apply(function, List.of(item)));
        results.add(item);
      } else {
        results.add(invocations.apply(function, splitsEntries ? parts(item) : List.of(item)));
      }
    }
    return results;
  }

  private Value filter(List<Value> items, Value predicate) {
    List<Value> verdicts = map(items, predicate, false);
    var kept = new ArrayList<Value>();
    for (int i = 0; i < items.size(); i++) {
      if (!(verdicts.get(i) instanceof Value.Bool(boolean keeps))) {
        kept.add(Value.unknown());
      } else if (keeps) {
        kept.add(items.get(i));
      }
    }
    return new Value.Items(kept);
  }

  private Value collect(List<Value> items, Value collector) {
    if (!(collector instanceof Value.Foreign(String name, List<Value> arguments))) {
      return Value.unknown();
    }
    var strings = new Strings(evaluator);
    return switch (name) {
      case "toList" -> new Value.Items(items);
      case "toSet" -> Value.Items.distinct(items);
      case "joining" -> {
        Value joined =
            strings.join(items, arguments.isEmpty() ? Value.of("") : arguments.getFirst());
        yield arguments.size() == 3
            ? strings.concat(arguments.get(1), joined, arguments.get(2))
            : joined;
      }
      default -> Value.unknown();
    };
  }

  private static boolean takesOne(Value function) {
    return function instanceof Value.Function lambda && Nodes.parameters(lambda.node()).size() == 1;
  }

  private static List<Value> parts(Value item) {
    return item instanceof Value.Entry entry ? List.of(entry.key(), entry.value()) : List.of(item);
  }

  private static boolean isWhole(Value.Items items) {
    return !items.members.contains(Value.unknown());
  }
}
