package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object. An open one may have more properties than are known. */
public sealed class JsObject implements Value permits JsArray, Closure {
  private final Map<String, Value> properties = new LinkedHashMap<>();
  final Flow flow;
  private final long born;
  private @Nullable JsObject prototype;
  private @Nullable Unknown others;

  public JsObject(Flow flow) {
    this.flow = flow;
    born = flow.tick();
  }

  /** A new object of which any property may exist. */
  public static JsObject open(Flow flow) {
    return new JsObject(flow).openTo(ANY);
  }

  /** The moment of creation, which no other object or variable shares. */
  public long born() {
    return born;
  }

  /** Sets a property of an object under construction. */
  public JsObject define(String key, Value value) {
    properties.put(key, value);
    return this;
  }

  /** The same for a function that the evaluator implements itself. */
  public JsObject defineFunction(String key, Function<Invocation, Value> body) {
    return define(key, new Native(body));
  }

  /** Assigns to a property, as far as the assignment is sure to happen. */
  public void set(String key, Value value) {
    if (flow.mayChange(born)) {
      Value old = Values.current(properties.getOrDefault(key, UNDEFINED));
      properties.put(key, flow.isSureSince(born) ? value : Values.either(old, value));
    }
  }

  public void delete(String key) {
    if (flow.isSureSince(born)) {
      properties.remove(key);
    } else if (flow.mayChange(born)) {
      properties.replace(key, ANY);
    }
  }

  /** Takes over the properties of a spread value. */
  public void assignAll(Value source) {
    if (source instanceof JsObject object) {
      object.keys().forEach(key -> set(key, object.get(key)));
      if (object.others != null) {
        openTo(object.others);
      }
    } else if (source instanceof Unknown) {
      openTo(ANY);
    }
  }

  /** A property, own or inherited. It may be a {@link Getter}. */
  public Value get(String key) {
    Unknown unknown = null;
    for (JsObject holder = this; holder != null; holder = holder.prototype) {
      Value found = holder.properties.get(key);
      if (found != null) {
        return Values.current(found);
      }
      unknown = unknown == null ? holder.others : unknown;
    }
    return unknown == null ? UNDEFINED : unknown.member(key);
  }

  /** An own property, with an export left as the link that it is. */
  public Optional<Value> link(String key) {
    return Optional.ofNullable(properties.get(key));
  }

  public boolean hasOwn(String key) {
    return properties.containsKey(key);
  }

  public List<String> keys() {
    return List.copyOf(properties.keySet());
  }

  /** The values that can be reached in one step. */
  public List<Value> contents() {
    var contents = new ArrayList<Value>();
    properties.values().forEach(value -> contents.add(Values.peek(value)));
    if (prototype != null) {
      contents.add(prototype);
    }
    return contents;
  }

  /** Lets an object under construction inherit; from an unknown parent, it becomes open. */
  public JsObject inheriting(Value parent) {
    if (parent instanceof JsObject object) {
      prototype = object;
    } else if (parent instanceof Unknown) {
      others = ANY;
    }
    return this;
  }

  /** Makes the properties that are not known those of an unknown value. */
  public JsObject openTo(Unknown unknown) {
    others = unknown;
    return this;
  }

  public Optional<Unknown> others() {
    return Optional.ofNullable(others);
  }

  public boolean isOpen() {
    return others != null;
  }

  /** Gives up the data in the object, which code that was not followed may have changed. */
  public void forget() {
    if (flow.mayChange(born)) {
      others = others == null ? ANY : others;
      properties.replaceAll(
          (_, value) ->
              value instanceof Text || value instanceof Num || value instanceof Constant
                  ? ANY
                  : value);
    }
  }
}
