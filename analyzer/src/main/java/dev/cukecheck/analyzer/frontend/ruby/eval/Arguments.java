package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import java.util.List;
import java.util.stream.Stream;

/**
 * The arguments of a call, keywords as one hash at the end.
 *
 * @param open whether any number of unknown arguments may follow, as after an unknown splat
 */
public record Arguments(List<Value> values, boolean open) {
  public static final Arguments ANY = new Arguments(List.of(), true);

  public static Arguments of(Value... values) {
    return new Arguments(List.of(values), false);
  }

  public Value get(int index) {
    if (index >= 0 && index < values.size()) {
      return values.get(index);
    }
    return open ? UNKNOWN : NIL;
  }

  /** Whether there are just so many. */
  public boolean count(int expected) {
    return !open && values.size() == expected;
  }

  Arguments first(int count) {
    return new Arguments(values.subList(0, Math.min(count, values.size())), open);
  }

  public Arguments from(int index) {
    return new Arguments(values.subList(Math.min(index, values.size()), values.size()), open);
  }

  /** The value of a keyword argument. */
  public Value keyword(String name) {
    Value last = open ? UNKNOWN : get(values.size() - 1);
    return last instanceof RubyHash hash ? hash.get(name) : last == UNKNOWN ? UNKNOWN : NIL;
  }

  /** The values, with the items of a known array in its place. */
  public Stream<Value> flattened() {
    return values.stream().flatMap(value -> value.items().orElse(List.of(value)).stream());
  }

  RubyArray toArray() {
    return open ? RubyArray.unknown() : new RubyArray(values);
  }
}
