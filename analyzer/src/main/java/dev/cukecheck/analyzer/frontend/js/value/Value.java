package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What is known of a JavaScript value before the code runs. */
public sealed interface Value
    permits Constant,
        Text,
        JsRegex,
        Unknown,
        Registrar,
        JsObject,
        Value.Num,
        Value.Native,
        Value.Bound,
        Value.Live,
        Value.Deferred,
        Value.Getter {

  /** A number. */
  record Num(double value) implements Value {}

  /** A function that the evaluator implements itself. */
  record Native(Function<Invocation, Value> body) implements Value {}

  /** The result of {@code bind}. */
  record Bound(Value target, Value self, List<Value> arguments) implements Value {}

  /** An import or export, which follows its variable. Reading a name or member unwraps it. */
  record Live(Supplier<Value> current) implements Value {}

  /** An import whose module is evaluated when it is first read. No step can come of it. */
  record Deferred(Supplier<Value> load) implements Value {}

  /** A property that runs code when it is read. */
  record Getter(Value function) implements Value {}

  default boolean isNullish() {
    return this == UNDEFINED || this == NULL;
  }

  default boolean isFunction() {
    return this instanceof Closure
        || this instanceof Native
        || this instanceof Bound
        || this instanceof Registrar;
  }
}
