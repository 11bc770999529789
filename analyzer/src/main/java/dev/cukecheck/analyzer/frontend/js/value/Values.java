package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Operations that concern every kind of value. */
public final class Values {
  private static final int MAX_VISITS = 500;
  private static final int MAX_LINKS = 200;

  private Values() {}

  /** The value behind an import or export. A circle of re-exports has none. */
  public static Value current(Value value) {
    return follow(value, deferred -> deferred.load().get());
  }

  /** As {@link #current}, but unknown where a module would have to be evaluated first. */
  public static Value peek(Value value) {
    return follow(value, _ -> ANY);
  }

  private static Value follow(Value value, Function<Value.Deferred, Value> load) {
    Value behind = value;
    for (int links = 0; links < MAX_LINKS; links++) {
      switch (behind) {
        case Value.Live live -> behind = live.current().get();
        case Value.Deferred deferred -> behind = load.apply(deferred);
        default -> {
          return behind;
        }
      }
    }
    return ANY;
  }

  /** What is known of a value that could be either of two. */
  public static Value either(Value a, Value b) {
    if (a.equals(b)) {
      return a;
    }
    if (a instanceof Text left && b instanceof Text right) {
      return left.or(right);
    }
    // Keeping the registrar keeps its calls in sight.
    if (isOrHasRegistrar(a) || isOrHasRegistrar(b)) {
      Value kept = isOrHasRegistrar(a) ? a : b;
      markEscaped(kept.equals(a) ? b : a);
      return kept;
    }
    markEscaped(a);
    markEscaped(b);
    return ANY;
  }

  /** Notes that the functions in a value may from now on be called unseen. */
  public static void markEscaped(Value value) {
    within(value).forEach(Values::setEscaped);
  }

  /** As {@link #markEscaped} for each, but what several of them hold is walked once. */
  static void markAllEscaped(List<Value> values) {
    Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    values.forEach(value -> within(value, seen).forEach(Values::setEscaped));
  }

  private static void setEscaped(Value value) {
    if (value instanceof Closure closure) {
      closure.setEscaped();
    }
  }

  /** A value and those that can be reached through its properties, the nearest first. */
  public static List<Value> within(Value value) {
    if (!(value instanceof JsObject || value instanceof Value.Bound)) {
      return List.of(value);
    }
    return within(value, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  private static List<Value> within(Value value, Set<Value> seen) {
    var found = new ArrayList<>(List.of(value));
    for (int next = 0; next < found.size() && next < MAX_VISITS; next++) {
      if (seen.add(found.get(next))) {
        found.addAll(contents(found.get(next)));
      }
    }
    return found;
  }

  /** The values that can be reached from a value in one step. */
  public static List<Value> contents(Value value) {
    return switch (value) {
      case JsObject object -> object.contents();
      case Value.Getter getter -> List.of(getter.function());
      case Value.Bound bound -> concat(List.of(bound.target()), bound.arguments());
      default -> List.of();
    };
  }

  public static List<Value> concat(List<Value> first, List<Value> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Whether a value is a registrar, or a namespace of them. */
  public static boolean isOrHasRegistrar(Value value) {
    return value instanceof Registrar
        || contents(value).stream().anyMatch(Registrar.class::isInstance);
  }
}
