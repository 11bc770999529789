package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** One call of a built-in or registrar. */
public record Invocation(
    FunctionCaller caller, Value self, List<Value> arguments, SyntaxNode site) {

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

  public JsArray array(List<? extends Value> elements) {
    return new JsArray(elements, flow());
  }

  public Value callBack(Value function, Value... values) {
    return caller.callBack(function, UNDEFINED, List.of(values), site);
  }

  public Value member(Value object, String key) {
    return caller.member(object, key, site);
  }

  /** Treats the call as one into code that can't be followed. */
  public Value giveUp() {
    return caller.call(ANY, self, arguments, site);
  }
}
