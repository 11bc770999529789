package dev.cukecheck.analyzer.frontend.go.eval;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A struct. A field comes to be when it is first read or written. */
public final class Struct implements Value {
  final Type type;
  final int branch;
  final Map<String, Variable> fields = new LinkedHashMap<>();

  /** Whether code that was not followed may have set fields. */
  boolean open;

  Struct(Type type, int branch, boolean open) {
    this.type = type;
    this.branch = branch;
    this.open = open;
  }

  public Type type() {
    return type;
  }

  /** A field's value; {@code NIL} if it was never set. */
  public Value get(String name) {
    Variable field = fields.get(name);
    return field != null ? field.value : open ? Plain.UNKNOWN : Plain.NIL;
  }

  @Override
  public @Nullable Struct struct() {
    return this;
  }

  Struct copy(int into) {
    var copy = new Struct(type, into, open);
    fields.forEach(
        (name, field) ->
            copy.fields.put(
                name,
                new Variable(
                    field.value instanceof Struct inner ? inner.copy(into) : field.value, into)));
    return copy;
  }
}
