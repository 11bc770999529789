package dev.cukecheck.analyzer.frontend.ruby.eval;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The main object, an instance, or a class or module that evaluated code declares. */
public final class RubyObject implements Value {
  private final String name;
  private final String file;
  private final Map<String, Slot> slots = new HashMap<>();
  private final Map<String, Value> methods = new HashMap<>();
  private final List<Value> ancestors = new ArrayList<>();
  private @Nullable RubyObject singleton;

  /**
   * An object without methods.
   *
   * @param name the whole name of a class or module; otherwise empty
   * @param file where a class or module is first declared
   */
  RubyObject(String name, String file) {
    this.name = name;
    this.file = file;
  }

  static RubyObject anonymous() {
    return new RubyObject("", "");
  }

  public String name() {
    return name;
  }

  public String file() {
    return file;
  }

  /** The place of a constant or instance variable. */
  Slot slot(String slotName) {
    return slots.computeIfAbsent(slotName, _ -> new Slot(null));
  }

  /** A constant or instance variable of this object itself. */
  @Nullable Value own(String slotName) {
    Slot slot = slots.get(slotName);
    return slot == null ? null : slot.value;
  }

  /** A constant of this module or its ancestors. */
  public @Nullable Value constant(String constantName) {
    return search(module -> module.own(constantName));
  }

  /** The module whose methods this object answers to; its ancestors include the object's class. */
  public RubyObject singleton() {
    if (singleton == null) {
      singleton = anonymous();
    }
    return singleton;
  }

  /** Gives instances a method: a {@link Closure}, or a symbol that names a variable or method. */
  void define(String methodName, Value method) {
    methods.put(methodName, method);
  }

  /** The method that instances of this module have. */
  public @Nullable Value instanceMethod(String methodName) {
    return search(module -> module.methods.get(methodName));
  }

  /** The names of all that {@link #instanceMethod} finds. */
  Set<String> methodNames() {
    var names = new TreeSet<String>();
    search(
        module -> {
          names.addAll(module.methods.keySet());
          return null;
        });
    return names;
  }

  /** Adds a superclass or included module, ahead of earlier ones. */
  void inherit(Value ancestor) {
    if (!ancestors.contains(ancestor)) {
      ancestors.addFirst(ancestor);
    }
  }

  /** Whether an ancestor, near or far, passes a test. */
  public boolean inherits(Predicate<Value> test) {
    return search(module -> module.ancestors.stream().filter(test).findFirst().orElse(null))
        != null;
  }

  private @Nullable Value search(Function<RubyObject, @Nullable Value> lookUp) {
    var pending = new ArrayDeque<>(List.of(this));
    var seen = new HashSet<RubyObject>();
    while (!pending.isEmpty()) {
      RubyObject module = pending.pop();
      Value found = lookUp.apply(module);
      if (found != null) {
        return found;
      }
      for (Value ancestor : module.ancestors.reversed()) {
        if (ancestor instanceof RubyObject next && seen.add(next)) {
          pending.push(next);
        }
      }
    }
    return null;
  }
}
