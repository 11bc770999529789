package dev.cukecheck.analyzer.frontend.python.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call with its arguments.
 *
 * @param frame where the call is made
 */
public record Call(SyntaxNode node, Frame frame, Value.Items positional, Value.Dict keywords) {
  static Call of(SyntaxNode node, Frame frame, Value argument) {
    return new Call(node, frame, new Value.Items(List.of(argument), false), new Value.Dict());
  }

  /** The argument at a position or of a name; null if there certainly is none. */
  public @Nullable Value find(int position, String name) {
    if (position >= 0 && position < positional.members.size() && !positional.inexact) {
      return positional.members.get(position);
    }
    Value named = keywords.get(new Value.Text(name));
    return named == null && position >= 0 && positional.inexact ? Value.Constant.UNKNOWN : named;
  }

  public Value get(int position, String name) {
    return Objects.requireNonNullElse(find(position, name), Value.Constant.UNKNOWN);
  }

  public Value first() {
    return get(0, "");
  }

  /** The values of all arguments. */
  public Stream<Value> arguments() {
    return Stream.concat(positional.members.stream(), keywords.entries.values().stream());
  }
}
