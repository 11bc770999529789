package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * One call of a function.
 *
 * @param written whether the arguments stand at the site, rather than come from a built-in that
 *     calls back
 */
public record Invocation(
    FunctionCaller caller, Value self, List<Value> arguments, SyntaxNode site, boolean written) {

  /** The same call, passed on with other values. */
  public Invocation with(Value otherSelf, List<Value> otherArguments) {
    return new Invocation(caller, otherSelf, otherArguments, site, written);
  }

  /** Whether the call stands as a statement, and so is made for its effects alone. */
  public boolean isStatement() {
    return caller.isStatement(site);
  }

  /** The folder of the file in which the call stands. */
  public String folder() {
    return RootPaths.parent(site.file().path());
  }

  public Flow flow() {
    return caller.flow();
  }

  public Value argument(int index) {
    return JsArray.at(arguments, index);
  }

  public List<Value> argumentsFrom(int index) {
    return JsArray.from(arguments, index);
  }

  /** An argument as a string, if it is known. */
  public Optional<String> string(int index) {
    return Text.known(argument(index));
  }

  /** An argument as an integer, if it is known or left out. */
  public Optional<Integer> integer(int index, int whenAbsent) {
    if (argument(index) instanceof Value.Num(double number)) {
      return Optional.of((int) number);
    }
    return argument(index) == UNDEFINED ? Optional.of(whenAbsent) : Optional.empty();
  }

  /** An argument as a position in a sequence, where a negative one counts from the end. */
  public Optional<Integer> position(int index, int whenAbsent, int length) {
    return integer(index, whenAbsent).map(at -> Math.clamp(at < 0 ? at + length : at, 0, length));
  }

  /** The part of a sequence that {@code slice} takes with these arguments, if they are known. */
  public <T> Optional<T> slice(int length, BiFunction<Integer, Integer, T> part) {
    return position(0, 0, length)
        .flatMap(
            from -> position(1, length, length).map(to -> part.apply(from, Math.max(from, to))));
  }

  public JsArray array(List<? extends Value> elements) {
    return new JsArray(elements, flow());
  }

  public Value callBack(Value function, Value... values) {
    return callBackOn(UNDEFINED, function, List.of(values));
  }

  public Value callBackOn(Value receiver, Value function, List<Value> values) {
    return caller.callBack(function, receiver, values, site);
  }

  /** A member of options that may be left out. */
  public Value option(Value options, String key) {
    return options.isNullish() ? UNDEFINED : member(options, key);
  }

  public Value member(Value object, String key) {
    return caller.member(object, key, site);
  }

  /** Treats the call as one into code that can't be followed. */
  public Value giveUp() {
    return caller.call(ANY, self, arguments, site);
  }
}
