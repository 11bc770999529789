package dev.cukecheck.analyzer.frontend.js.glue;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Machine;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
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
public final class Explorer {
  private static final int STEPS_PER_FUNCTION = 500_000;
  private static final int VISITS_PER_DECLARATION = 200;
  private static final int NUMBERED_ARGUMENTS = 12;
  private static final List<Value> ARGUMENTS =
      Stream.<Value>concat(
              IntStream.range(0, NUMBERED_ARGUMENTS).mapToObj(Unknown::ofArgument), Stream.of(REST))
          .toList();

  private final Machine machine;
  private final Recorder recorder;
  private final Relevance relevance;
  private final UnknownCalls unknownCalls;
  private final Map<SyntaxNode, Integer> visits = new HashMap<>();

  public Explorer(
      Machine machine, Recorder recorder, Relevance relevance, UnknownCalls unknownCalls) {
    this.machine = machine;
    this.recorder = recorder;
    this.relevance = relevance;
    this.unknownCalls = unknownCalls;
  }

  /** Explores what has come up since the last time. */
  public void run() {
    for (Recorder.Lead lead = recorder.nextLead(); lead != null; lead = recorder.nextLead()) {
      Value target =
          lead.function() instanceof Value.Bound bound ? bound.target() : lead.function();
      if (target instanceof Closure function && isWorthExploring(lead, function)) {
        follow(lead, function);
      }
    }
  }

  private boolean isWorthExploring(Recorder.Lead lead, Closure function) {
    if (lead.kind() != Recorder.Lead.Kind.DECLARED) {
      return relevance.of(function);
    }
    // Exploring a function declares those inside it, which may lead back to it.
    return !function.wasCalled()
        && relevance.of(function)
        && visits.merge(function.node(), 1, Integer::sum) <= VISITS_PER_DECLARATION;
  }

  private void follow(Recorder.Lead lead, Closure function) {
    var effects = new ArrayList<Effect>();
    if (lead.kind() == Recorder.Lead.Kind.HANDLER) {
      function.markCalled();
    }
    recorder.into(
        effects,
        lead.caller(),
        () -> machine.flow().exploring(() -> explore(lead.function(), function)));
    if (lead.kind() == Recorder.Lead.Kind.CALLBACK) {
      // What it registers was recorded when it was handed over.
      effects.removeIf(
          effect -> effect instanceof Effect.Unseen(Gap gap) && gap.hidesUses() == null);
    }
    lead.sink()
        .add(
            new Effect.Explored(
                lead.kind() == Recorder.Lead.Kind.DECLARED ? function : null, effects));
  }

  private void explore(Value callee, Closure function) {
    Flow flow = machine.flow();
    Value self =
        function
            .home()
            .<Value>map(home -> new JsObject(flow).inheriting(home).openTo(ANY))
            .orElse(ANY);
    boolean finished =
        flow.withinBudget(
            STEPS_PER_FUNCTION,
            () -> {
              Value result = machine.callBack(callee, self, ARGUMENTS, function.node());
              if (function.isLost() && !function.isClass()) {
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
