package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.ActiveCall;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the body of a function of the analyzed code. */
final class Functions {
  /** The variable in which a generator collects what it yields: it runs to its end at once. */
  static final String YIELDED = "%yielded";

  private final Interpreter interpreter;
  private final Flow flow;
  private final Set<SyntaxNode> tooCostly = new HashSet<>();
  private boolean inAside;

  Functions(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow();
  }

  Value call(Closure function, Value self, ActiveCall given) {
    // Recursion under an unknown condition would never end: one call with unknown data stands for
    // all.
    long recursions = undecidedRecursions(function);
    if (recursions > 1) {
      return ANY;
    }
    ActiveCall frame = recursions == 0 ? given : withUnknownData(given);
    // The call with which deferred evaluation starts is no sign that the code makes one.
    if (!flow.isDeferred() || !flow.frames().isEmpty()) {
      function.markCalled();
    }
    Supplier<Value> body = () -> flow.inFrame(frame, () -> run(function, self, frame.arguments()));
    boolean sure = !flow.isDeferred() && flow.branch() == null;
    return sure || inAside || matters(function, self, frame)
        ? body.get()
        : aside(function, frame, body);
  }

  private boolean matters(Closure function, Value self, ActiveCall frame) {
    StepReachability reachability = interpreter.reachability;
    return Stream.concat(Stream.of(function, self), frame.arguments().stream())
        .anyMatch(flow.isDeferred() ? reachability::of : reachability::soFar);
  }

  /**
   * Makes a call that can only contribute data. Where tests are unknown its paths multiply, so it
   * gets a small budget, and no second try.
   */
  private Value aside(Closure function, ActiveCall frame, Supplier<Value> body) {
    var result = new ArrayList<Value>();
    if (!tooCostly.contains(function.node())) {
      inAside = true;
      flow.withinBudget(Interpreter.STEPS_PER_ASIDE, () -> result.add(body.get()));
      inAside = false;
    }
    if (!result.isEmpty()) {
      return result.getFirst();
    }
    if (tooCostly.add(function.node()) && !flow.isDeferred()) {
      interpreter.modules.giveUp(function.node(), function.environment());
    }
    for (Value argument : frame.arguments()) {
      if (argument instanceof JsObject object) {
        object.forget(flow);
      }
    }
    return ANY;
  }

  private long undecidedRecursions(Closure function) {
    UndecidedBranch branch = flow.branch();
    return branch == null
        ? 0
        : flow.frames().stream()
            .filter(frame -> frame.callee().equals(function) && frame.since() < branch.since())
            .count();
  }

  private static ActiveCall withUnknownData(ActiveCall frame) {
    frame.arguments().forEach(Values::markEscaped);
    List<Value> arguments =
        frame.arguments().stream()
            .map(
                each ->
                    each.isFunction() || each instanceof Unknown || Values.isOrHasRegistrar(each)
                        ? each
                        : ANY)
            .toList();
    return new ActiveCall(frame.callee(), frame.site(), arguments, frame.written(), frame.since());
  }

  private Value run(Closure function, Value self, List<Value> arguments) {
    Environment environment = function.environment().inner();
    if (!function.isArrow()) {
      environment.declare("this", self, true);
      environment.declare("arguments", new JsArray(arguments, flow), true);
    }
    List<SyntaxNode> parameters = Nodes.parameters(function.node());
    interpreter.targets.bindAll(parameters, arguments, Targets.Mode.DECLARE, environment);
    if (self instanceof JsObject instance) {
      parameters.stream()
          .filter(
              each ->
                  each.child("accessibility_modifier") != null || each.child("readonly") != null)
          .map(each -> Nodes.name(each, "pattern"))
          .forEach(name -> instance.set(name, environment.valueOf(name), flow));
    }
    SyntaxNode body = function.node().field("body");
    if (body == null || !body.is("statement_block")) {
      return interpreter.evaluate(body, environment);
    }
    if (function.node().child("*") == null) {
      return new Statements(interpreter).runFunction(body, environment);
    }
    var yielded = new JsArray(List.of(), flow);
    environment.declare(YIELDED, yielded, true);
    new Statements(interpreter).runFunction(body, environment);
    return yielded;
  }
}
