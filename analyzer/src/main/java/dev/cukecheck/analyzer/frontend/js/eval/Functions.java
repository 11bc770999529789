package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.ActiveCall;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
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
import java.util.Optional;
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
  private boolean inDataCall;

  Functions(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow;
  }

  Value call(Closure function, Invocation given) {
    // Recursion under an unknown condition would never end: one call with unknown data stands for
    // all.
    long recursions = undecidedRecursions(function);
    if (recursions > 1) {
      return ANY;
    }
    Invocation call = recursions == 0 ? given : withUnknownData(given);
    function.noteCall();
    var frame = new ActiveCall(function, call, flow.tick());
    Supplier<Value> body =
        () -> flow.inFrame(frame, () -> run(function, call.self(), call.arguments()));
    boolean sure = !flow.isDeferred() && flow.branch() == null;
    return sure || inDataCall || matters(function, call)
        ? body.get()
        : callForData(function, call, body);
  }

  private boolean matters(Closure function, Invocation call) {
    StepReachability reachability = interpreter.reachability;
    return Stream.concat(Stream.of(function, call.self()), call.arguments().stream())
        .anyMatch(flow.isDeferred() ? reachability::of : reachability::soFar);
  }

  /**
   * Makes a call that can only contribute data. Where tests are unknown its paths multiply, so it
   * gets a small budget, and no second try.
   */
  private Value callForData(Closure function, Invocation call, Supplier<Value> body) {
    if (!tooCostly.contains(function.node())) {
      inDataCall = true;
      Optional<Value> result = flow.computeWithin(Interpreter.STEPS_FOR_DATA, body);
      inDataCall = false;
      if (result.isPresent()) {
        return result.get();
      }
    }
    if (tooCostly.add(function.node()) && !flow.isDeferred()) {
      interpreter.modules.giveUp(function.node(), function.environment());
    }
    for (Value argument : call.arguments()) {
      if (argument instanceof JsObject object) {
        object.forget();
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

  private static Invocation withUnknownData(Invocation call) {
    call.arguments().forEach(Values::markEscaped);
    var arguments = new ArrayList<>(call.arguments());
    arguments.replaceAll(
        each ->
            each.isFunction() || each instanceof Unknown || Values.isOrHasRegistrar(each)
                ? each
                : ANY);
    return call.with(call.self(), arguments);
  }

  private Value run(Closure function, Value self, List<Value> arguments) {
    Environment environment = function.environment().inner();
    if (!function.isArrow()) {
      environment.declare("this", self, true);
      environment.declare("arguments", new JsArray(arguments, flow), true);
    }
    List<SyntaxNode> parameters = Nodes.parameters(function.node());
    new Targets(interpreter, environment, Targets.Mode.DECLARE).bindAll(parameters, arguments);
    for (SyntaxNode parameter : parameters) {
      if (self instanceof JsObject instance
          && (parameter.child("accessibility_modifier") != null
              || parameter.child("readonly") != null)) {
        String name = Nodes.name(parameter, "pattern");
        instance.set(name, environment.valueOf(name));
      }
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
