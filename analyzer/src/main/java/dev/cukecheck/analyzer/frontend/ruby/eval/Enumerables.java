package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.OTHER;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods of arrays, hashes and integers that loops over literals are made with. */
record Enumerables(Interpreter interpreter) {
  private static final Set<String> MUTATORS =
      Set.of(
          "[]=",
          "<<",
          "push",
          "append",
          "unshift",
          "prepend",
          "concat",
          "insert",
          "pop",
          "shift",
          "delete",
          "delete_at",
          "delete_if",
          "keep_if",
          "clear",
          "replace",
          "fill",
          "store",
          "update",
          "default=");

  /** Joins texts, unless the result is too long to keep. */
  static String join(Stream<String> texts, String separator) {
    List<String> all = texts.toList();
    long length = all.stream().mapToLong(text -> text.length() + separator.length()).sum();
    return length > Text.MAX_LENGTH ? Holes.ANYTHING : String.join(separator, all);
  }

  @Nullable Value call(long number, Call call) {
    Value other = call.argument(0);
    return switch (call.name()) {
      case "times" -> each(Literals.range(new Int(0), new Int(number), false), call);
      case "upto" -> each(Literals.range(new Int(number), other, true), call);
      case "+", "-" ->
          other instanceof Int(long operand)
              ? new Int(call.name().equals("+") ? number + operand : number - operand)
              : OTHER;
      case "|" -> other instanceof Int(long bits) ? new Int(number | bits) : OTHER;
      default -> null;
    };
  }

  Value each(Value array, Call call) {
    return interpreter.calls.dispatch(call.to(array, "each").with(Arguments.of()));
  }

  @Nullable Value call(RubyArray array, Call call) {
    if (changes(call)) {
      return change(array, call);
    }
    List<Value> items = array.items().orElse(null);
    if (items == null || call.arguments().open()) {
      return null;
    }
    interpreter.budget.spend(items.size());
    return call.block() == NIL ? query(items, call) : iterate(items, call);
  }

  private static boolean changes(Call call) {
    return MUTATORS.contains(call.name()) || call.name().endsWith("!");
  }

  private @Nullable Value change(RubyArray array, Call call) {
    Value given = call.name().equals("concat") ? call.argument(0) : call.arguments().toArray();
    Optional<List<Value>> added = given.items().filter(_ -> !interpreter.branches.isUndecided());
    switch (call.name()) {
      case "<<", "push", "append", "concat" -> added.ifPresentOrElse(array::append, array::forget);
      case "unshift", "prepend" -> added.ifPresentOrElse(array::prepend, array::forget);
      default -> {
        array.forget();
        return null;
      }
    }
    return array;
  }

  private @Nullable Value query(List<Value> items, Call call) {
    Value first = call.argument(0);
    boolean plain = items.stream().allMatch(Value::isPlain);
    List<Value> others = call.arguments().count(1) ? first.items().orElse(null) : null;
    return switch (call.name()) {
      case "each", "map", "to_a", "dup", "clone" -> new RubyArray(items);
      case "each_with_index", "with_index" -> first == NIL ? zip(items, Int::new) : null;
      case "reverse" -> new RubyArray(items.reversed());
      case "sort" ->
          items.stream().allMatch(item -> !(item instanceof Int) && Holes.isKnown(item.spelling()))
              ? new RubyArray(items.stream().sorted(Comparator.comparing(Value::spelling)).toList())
              : null;
      case "uniq" -> plain ? new RubyArray(items.stream().distinct().toList()) : null;
      case "compact" ->
          items.stream().noneMatch(item -> item.truth() == UNKNOWN)
              ? new RubyArray(items.stream().filter(item -> item != NIL).toList())
              : null;
      case "flatten" -> flatten(items);
      case "size", "length" -> new Int(items.size());
      case "empty?" -> Value.of(items.isEmpty());
      case "include?" -> plain && first.isPlain() ? Value.of(items.contains(first)) : null;
      case "first" -> first == NIL ? at(items, 0) : null;
      case "last" -> first == NIL ? at(items, -1) : null;
      case "[]", "fetch" ->
          first instanceof Int(long index) && call.arguments().count(1) ? at(items, index) : null;
      case "join" -> interpreter.text(join(items.stream().map(Value::spelling), first.spelling()));
      case "*" ->
          first instanceof Text
              ? interpreter.calls.dispatch(call.to(call.receiver(), "join"))
              : null;
      default -> others == null ? null : combine(items, call.name(), others);
    };
  }

  private static @Nullable Value combine(List<Value> items, String method, List<Value> others) {
    Stream<Value> both = Stream.concat(items.stream(), others.stream());
    return switch (method) {
      case "zip" -> zip(items, i -> at(others, i));
      case "+" -> new RubyArray(both.toList());
      case "-" ->
          both.allMatch(Value::isPlain)
              ? new RubyArray(
                  items.stream().filter(Predicate.not(Set.copyOf(others)::contains)).toList())
              : null;
      case "product" ->
          (long) items.size() * others.size() <= RubyArray.MAX_ITEMS
              ? new RubyArray(
                  items.stream().flatMap(a -> others.stream().map(b -> pair(a, b))).toList())
              : null;
      default -> null;
    };
  }

  private static Value zip(List<Value> items, IntFunction<Value> partner) {
    return new RubyArray(
        IntStream.range(0, items.size())
            .mapToObj(i -> pair(items.get(i), partner.apply(i)))
            .toList());
  }

  private static Value at(List<Value> items, long index) {
    long from = index < 0 ? items.size() + index : index;
    return from >= 0 && from < items.size() ? items.get((int) from) : NIL;
  }

  private static RubyArray pair(Value first, Value second) {
    return new RubyArray(List.of(first, second));
  }

  /** Flattens one level; what is deeper or unknown leaves the whole unknown. */
  private Value flatten(List<Value> items) {
    var flat = new RubyArray(List.of());
    for (Value item : items) {
      Arguments spread = item.spread();
      interpreter.budget.spend(spread.values().size());
      if (spread.open() || spread.values().stream().anyMatch(RubyArray.class::isInstance)) {
        return RubyArray.unknown();
      }
      flat.append(spread.values());
    }
    return flat;
  }

  private @Nullable Value iterate(List<Value> items, Call call) {
    return switch (call.name()) {
      case "each", "each_pair", "reverse_each" -> {
        map(call.name().equals("reverse_each") ? items.reversed() : items, call);
        yield call.receiver();
      }
      case "each_with_index" -> {
        for (int i = 0; i < items.size(); i++) {
          interpreter.functions.callBlock(call, Arguments.of(items.get(i), new Int(i)));
        }
        yield call.receiver();
      }
      case "map", "collect" -> new RubyArray(map(items, call));
      case "flat_map" -> flatten(map(items, call));
      // The order in which files load seldom matters, and following them does.
      case "sort_by" ->
          call.receiver() instanceof RubyArray
                  && items.stream().allMatch(item -> item.spelling().endsWith(".rb"))
              ? call.receiver()
              : null;
      case "select", "filter", "reject" -> {
        List<Special> truths = map(items, call).stream().map(Value::truth).toList();
        Special kept = Value.of(!call.name().equals("reject"));
        yield truths.contains(UNKNOWN) || !(call.receiver() instanceof RubyArray)
            ? UNKNOWN
            : new RubyArray(
                IntStream.range(0, items.size())
                    .filter(i -> truths.get(i) == kept)
                    .mapToObj(items::get)
                    .toList());
      }
      default -> null;
    };
  }

  private List<Value> map(List<Value> items, Call call) {
    var results = new ArrayList<Value>();
    items.forEach(item -> results.add(interpreter.functions.callBlock(call, Arguments.of(item))));
    return results;
  }

  @Nullable Value call(RubyHash hash, Call call) {
    if (call.name().equals("[]=") && !interpreter.branches.isUndecided()) {
      hash.put(call.argument(0), call.argument(1));
      return call.argument(1);
    }
    if (changes(call)) {
      hash.forget();
    }
    Map<Value, Value> entries = hash.entries().orElse(null);
    if (entries == null) {
      return null;
    }
    interpreter.budget.spend(entries.size());
    List<Value> pairs =
        entries.entrySet().stream()
            .<Value>map(entry -> pair(entry.getKey(), entry.getValue()))
            .toList();
    return switch (call.name()) {
      case "[]" -> lookUp(entries, call.argument(0), NIL);
      case "fetch" ->
          call.block() == NIL ? lookUp(entries, call.argument(0), call.argument(1)) : null;
      case "keys", "each_key" -> each(new RubyArray(List.copyOf(entries.keySet())), call);
      case "values", "each_value" -> each(new RubyArray(List.copyOf(entries.values())), call);
      case "to_a" -> new RubyArray(pairs);
      case "merge", "dup", "clone" -> {
        var merged = new RubyHash();
        merged.putAll(hash);
        call.arguments().values().forEach(merged::putAll);
        yield call.block() == NIL && !call.arguments().open() ? merged : null;
      }
      default -> call.block() == NIL ? null : iterate(pairs, call);
    };
  }

  /** An unknown key gives one of the values. */
  private static Value lookUp(Map<Value, Value> entries, Value key, Value absent) {
    return key.isPlain()
        ? entries.getOrDefault(key, absent)
        : Value.either(Stream.concat(entries.values().stream(), Stream.of(absent)).toList());
  }
}
