package dev.cukecheck.analyzer.frontend.ruby.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An array, which forgets its items when it is changed in a way that can't be followed. */
public final class RubyArray implements Value {
  static final int MAX_ITEMS = 20_000;

  private final List<Value> items = new ArrayList<>();
  private boolean known = true;

  RubyArray(List<? extends Value> items) {
    insert(0, items);
  }

  static RubyArray unknown() {
    var array = new RubyArray(List.of());
    array.forget();
    return array;
  }

  @Override
  public Optional<List<Value>> items() {
    return known ? Optional.of(List.copyOf(items)) : Optional.empty();
  }

  void prepend(List<Value> added) {
    insert(0, added);
  }

  void append(List<Value> added) {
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
