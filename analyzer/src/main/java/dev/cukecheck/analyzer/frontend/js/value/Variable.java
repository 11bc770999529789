package dev.cukecheck.analyzer.frontend.js.value;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A variable. */
public final class Variable {
  private final Flow flow;
  private final long born;
  private final boolean constant;
  private Value value;
  private @Nullable Import origin;

  /**
   * The import that declares a variable.
   *
   * @param module the imported file's path, or the specifier if it leads to no file
   */
  public record Import(String specifier, String module, String name) {}

  Variable(Value value, boolean constant, Flow flow) {
    this.value = value;
    this.constant = constant;
    this.flow = flow;
    born = flow.tick();
  }

  public Value value() {
    return Values.current(value);
  }

  /** The value, or unknown if a module would have to be evaluated for it. */
  public Value peek() {
    return Values.peek(value);
  }

  /** The value, with an import left as the link that it is. */
  public Value link() {
    return value;
  }

  /** The moment of declaration, which no other object or variable shares. */
  public long born() {
    return born;
  }

  public boolean isConstant() {
    return constant;
  }

  public Optional<Import> origin() {
    return Optional.ofNullable(origin);
  }

  public void setOrigin(Import origin) {
    this.origin = origin;
  }

  /** Assigns, as far as the assignment is sure to happen. */
  public void assign(Value next) {
    if (flow.mayChange(born)) {
      value = flow.isSureSince(born) ? next : Values.either(value(), next);
    }
  }
}
