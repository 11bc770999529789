package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes effects where they belong, and keeps the functions that remain to be evaluated. */
final class Recorder {
  private final Flow flow;
  private final Deque<Pending> handlers = new ArrayDeque<>();
  private final Deque<Pending> functions = new ArrayDeque<>();
  private List<Effect> sink = new ArrayList<>();
  private @Nullable Registration caller;
  private int registrations;

  /** A function that did not run at load time, or not only then, and where its effects belong. */
  record Pending(Kind kind, Value function, List<Effect> sink, @Nullable Registration caller) {
    enum Kind {
      HANDLER,
      /** Unknown code may call it again, after load time. */
      CALLBACK,
      DECLARED
    }
  }

  Recorder(Flow flow) {
    this.flow = flow;
  }

  void into(List<Effect> effects, @Nullable Registration runningStep, Runnable body) {
    List<Effect> outerSink = sink;
    Registration outerCaller = caller;
    sink = effects;
    caller = runningStep;
    try {
      body.run();
    } finally {
      sink = outerSink;
      caller = outerCaller;
    }
  }

  /** Notes a gap, even in an unrecorded round. What code does after load time leaves none. */
  void loadTimeGap(Gap gap) {
    if (!flow.isDeferred()) {
      sink.add(new Effect.Unseen(gap, gap.kind() != Gap.Kind.LIMIT));
    }
  }

  void loads(LoadedModule module) {
    if (!flow.isDeferred()) {
      add(new Effect.Load(module, flow.branch()));
    }
  }

  /** Notes a new function, in case nothing calls it. */
  void declared(Closure function) {
    if (!flow.isUnrecorded()) {
      functions.add(new Pending(Pending.Kind.DECLARED, function, sink, null));
    }
  }

  /** How many steps were registered so far. */
  int registrations() {
    return registrations;
  }

  void handedOver(Value callback) {
    if (!flow.isUnrecorded() && !flow.isDeferred()) {
      handlers.add(new Pending(Pending.Kind.CALLBACK, callback, sink, null));
    }
  }

  void register(Registration registration, Value code) {
    registrations++;
    add(registration);
    if (!flow.isUnrecorded()) {
      handlers.add(new Pending(Pending.Kind.HANDLER, code, sink, registration));
    }
  }

  void use(Span span, Text text) {
    if (flow.isDeferred()) {
      add(new Effect.Use(span, text, caller));
    }
  }

  void add(Gap gap) {
    add(new Effect.Unseen(gap, false));
  }

  void add(Effect effect) {
    if (!flow.isUnrecorded()) {
      sink.add(effect);
    }
  }

  /**
   * Hands on each function, those that come up meanwhile included. Handlers come first, since they
   * call helpers with the arguments that those really get.
   */
  void drainPending(Consumer<Pending> evaluation) {
    while (!handlers.isEmpty() || !functions.isEmpty()) {
      evaluation.accept((handlers.isEmpty() ? functions : handlers).remove());
    }
  }
}
