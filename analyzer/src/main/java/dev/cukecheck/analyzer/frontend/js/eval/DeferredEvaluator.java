package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.FunctionCaller;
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

  private final FunctionCaller caller;
  private final Recorder recorder;
  private final StepReachability reachability;
  private final UnknownCalls unknownCalls;
  private final Map<SyntaxNode, Integer> visits = new HashMap<>();

  DeferredEvaluator(
      FunctionCaller caller,
      Recorder recorder,
      StepReachability reachability,
      UnknownCalls unknownCalls) {
    this.caller = caller;
    this.recorder = recorder;
    this.reachability = reachability;
    this.unknownCalls = unknownCalls;
  }

  /** Evaluates what has come up since the last time. */
  void run() {
    for (Recorder.Pending pending = recorder.nextPending();
        pending != null;
        pending = recorder.nextPending()) {
      Value target =
          pending.function() instanceof Value.Bound bound ? bound.target() : pending.function();
      if (target instanceof Closure function && isWorthEvaluating(pending, function)) {
        follow(pending, function);
      }
    }
  }

  private boolean isWorthEvaluating(Recorder.Pending pending, Closure function) {
    if (pending.kind() != Recorder.Pending.Kind.DECLARED) {
      return reachability.of(function);
    }
    // Evaluating a function declares those inside it, which may lead back to it.
    return !function.wasCalled()
        && reachability.of(function)
        && visits.merge(function.node(), 1, Integer::sum) <= VISITS_PER_DECLARATION;
  }

  private void follow(Recorder.Pending pending, Closure function) {
    var effects = new ArrayList<Effect>();
    if (pending.kind() == Recorder.Pending.Kind.HANDLER) {
      function.markCalled();
    }
    recorder.into(
        effects,
        pending.caller(),
        () -> caller.flow().deferred(() -> evaluate(pending.function(), function)));
    // A library offers steps that a suite need not switch on.
    boolean leftOff =
        pending.kind() == Recorder.Pending.Kind.DECLARED
            && !function.hasEscaped()
            && RootPaths.isInstalled(function.node().file().path());
    if (leftOff) {
      effects.clear();
    }
    if (pending.kind() == Recorder.Pending.Kind.CALLBACK) {
      // What it registers was recorded when it was handed over.
      effects.removeIf(
          effect -> effect instanceof Effect.Unseen(Gap gap) && gap.hidesUses() == null);
    }
    pending
        .sink()
        .add(
            new Effect.Deferred(
                pending.kind() == Recorder.Pending.Kind.DECLARED ? function : null, effects));
  }

  private void evaluate(Value callee, Closure function) {
    Flow flow = caller.flow();
    Value self =
        function
            .home()
            .<Value>map(home -> new JsObject(flow).inheriting(home).openTo(ANY))
            .orElse(ANY);
    boolean finished =
        flow.withinBudget(
            STEPS_PER_FUNCTION,
            () -> {
              Value result = caller.callBack(callee, self, ARGUMENTS, function.node());
              if (function.hasEscaped() && !function.isClass()) {
                unknownCalls.escape(result, function.node());
              }
            });
    if (!finished) {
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
