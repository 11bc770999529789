package dev.cukecheck.analyzer.frontend.ruby.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An array, which forgets its items when it is changed in a way that can't be followed. */
public final class RubyArray implements Value {
  public static final int MAX_ITEMS = 20_000;

  private final List<Value> items = new ArrayList<>();
  private boolean known = true;

  public RubyArray(List<? extends Value> items) {
    insert(0, items);
  }

  public static RubyArray unknown() {
    var array = new RubyArray(List.of());
    array.forget();
    return array;
  }

  /** The items of a value, if it is an array whose items are known. */
  public static Optional<List<Value>> itemsOf(Value value) {
    return value instanceof RubyArray array && array.known
        ? Optional.of(List.copyOf(array.items))
        : Optional.empty();
  }

  public void prepend(List<? extends Value> added) {
    insert(0, added);
  }

  public void append(List<? extends Value> added) {
    insert(items.size(), added);
  }

  void forget() {
    known = false;
    items.clear();
  }

  private void insert(int index, List<? extends Value> added) {
    items.addAll(index, added);
    if (items.size() > MAX_ITEMS) {
      forget();
    }
  }
}
