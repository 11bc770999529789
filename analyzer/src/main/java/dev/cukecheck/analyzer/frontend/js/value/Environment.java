package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one block, function call or module. {@code this} is one of them. */
public final class Environment {
  private final @Nullable Environment parent;
  private final Flow flow;
  private final Map<String, Variable> bindings = new HashMap<>();

  /** The variables of a module. */
  public Environment(Flow flow) {
    this(null, flow);
  }

  private Environment(@Nullable Environment parent, Flow flow) {
    this.parent = parent;
    this.flow = flow;
  }

  public Environment inner() {
    return new Environment(this, flow);
  }

  /** The variables for the next round of a {@code for} loop: closures keep those of their own. */
  public Environment nextRound() {
    var next = new Environment(parent, flow);
    bindings.forEach((name, binding) -> next.declare(name, binding.value(), binding.isConstant()));
    return next;
  }

  public Variable declare(String name, Value value, boolean constant) {
    var binding = new Variable(value, constant, flow);
    bindings.put(name, binding);
    return binding;
  }

  public boolean declares(String name) {
    return bindings.containsKey(name);
  }

  public @Nullable Variable find(String name) {
    for (Environment scope = this; scope != null; scope = scope.parent) {
      Variable binding = scope.bindings.get(name);
      if (binding != null) {
        return binding;
      }
    }
    return null;
  }

  /** The value of a variable; unknown if there is none. */
  public Value valueOf(String name) {
    Variable binding = find(name);
    return binding == null ? ANY : binding.value();
  }

  /** The same with an import left as the link that it is. */
  public Value link(String name) {
    Variable binding = find(name);
    return binding == null ? ANY.member(name) : binding.link();
  }
}
