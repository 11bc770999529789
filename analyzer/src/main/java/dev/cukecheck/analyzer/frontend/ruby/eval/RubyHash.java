package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A hash, which forgets its entries when it is changed in a way that can't be followed. */
public final class RubyHash implements Value {
  private final Map<Value, Value> entries = new LinkedHashMap<>();
  private boolean known = true;

  /** The entries in order, unless some are unknown. */
  Optional<Map<Value, Value>> entries() {
    return known ? Optional.of(new LinkedHashMap<>(entries)) : Optional.empty();
  }

  /** The value of a keyword. */
  Value get(String keyword) {
    return entries.getOrDefault(new Symbol(keyword), known ? NIL : UNKNOWN);
  }

  void put(Value key, Value value) {
    if (key.isPlain() || (key instanceof Regexp regexp && Holes.isKnown(regexp.source()))) {
      entries.put(key, value);
    } else {
      forget();
    }
  }

  /** Adds the entries of another hash, as {@code **other} does. */
  void putAll(Value other) {
    if (other instanceof RubyHash hash && hash.known) {
      entries.putAll(hash.entries);
    } else if (other != NIL) {
      forget();
    }
  }

  void forget() {
    known = false;
    entries.clear();
  }
}
