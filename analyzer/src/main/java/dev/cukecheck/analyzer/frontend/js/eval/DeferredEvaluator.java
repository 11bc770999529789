package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.eval.Recorder.Pending;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks into the functions that do not run at load time: handlers, for the steps that they run, and
 * functions that nothing was seen to call, for the steps that they would register.
 */
final class DeferredEvaluator {
  private static final int STEPS_PER_FUNCTION = 500_000;
  private static final int VISITS_PER_DECLARATION = 200;
  private static final int NUMBERED_ARGUMENTS = 12;
  private static final List<Value> ARGUMENTS =
      Stream.<Value>concat(
              IntStream.range(0, NUMBERED_ARGUMENTS).mapToObj(Unknown::ofArgument), Stream.of(REST))
          .toList();

  private final Interpreter interpreter;
  private final Recorder recorder;
  private final Map<SyntaxNode, Integer> visits = new HashMap<>();

  DeferredEvaluator(Interpreter interpreter) {
    this.interpreter = interpreter;
    recorder = interpreter.recorder;
  }

  /** Evaluates what has come up since the last time. */
  void run() {
    recorder.drainPending(this::follow);
  }

  private boolean isWorthEvaluating(Pending pending, Closure function) {
    if (pending.kind() != Pending.Kind.DECLARED) {
      return interpreter.reachability.of(function);
    }
    // Evaluating a function declares those inside it, which may lead back to it.
    return !function.wasCalled()
        && interpreter.reachability.of(function)
        && visits.merge(function.node(), 1, Integer::sum) <= VISITS_PER_DECLARATION;
  }

  private void follow(Pending pending) {
    Value target =
        pending.function() instanceof Value.Bound bound ? bound.target() : pending.function();
    if (!(target instanceof Closure function) || !isWorthEvaluating(pending, function)) {
      return;
    }
    var effects = new ArrayList<Effect>();
    if (pending.kind() == Pending.Kind.HANDLER) {
      function.markCalled();
    }
    recorder.into(
        effects,
        pending.caller(),
        () -> interpreter.flow.deferred(() -> evaluate(pending.function(), function)));

    boolean declared = pending.kind() == Pending.Kind.DECLARED;
    String path = function.node().file().path();
    // A library offers steps that a suite need not switch on.
    if (declared && !function.hasEscaped() && RootPaths.isInstalled(path)) {
      effects.clear();
    }
    if (pending.kind() == Pending.Kind.CALLBACK) {
      // What it registers was recorded when it was handed over.
      effects.removeIf(
          effect -> effect instanceof Effect.Unseen(Gap gap, _) && gap.hidesUses() == null);
    }
    pending.sink().add(new Effect.Deferred(declared ? function : null, effects));
  }

  private void evaluate(Value callee, Closure function) {
    Flow flow = interpreter.flow;
    Value self =
        function.home().<Value>map(home -> JsObject.open(flow).inheriting(home)).orElse(ANY);
    Runnable call =
        () -> {
          Value result = interpreter.callBack(callee, self, ARGUMENTS, function.node());
          if (function.hasEscaped() && !function.isClass()) {
            interpreter.unknownCalls.escape(result, function.node());
          }
        };
    if (!flow.withinBudget(STEPS_PER_FUNCTION, call)) {
      recorder.add(
          Gap.of(
                  Gap.Kind.LIMIT,
                  function.node().span(),
                  "this function is too costly to follow, and may run or register steps",
                  "Keep calls of `Step` and of registrars apart from heavy computation.")
              .hidingUses(PartialText.UNKNOWN)
              .hidingDefinitionsOf(PartialText.UNKNOWN));
    }
  }
}
