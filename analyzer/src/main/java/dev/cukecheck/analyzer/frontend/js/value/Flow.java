package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How sure it is that the code under evaluation runs, who called it, and what it may cost. */
public final class Flow {
  private static final int CHARACTERS_PER_STEP = 256;
  private static final int MAX_DEPTH = 800;
  private static final long PROGRAM_STEPS = 30_000_000;

  private final Budget budget = new Budget(PROGRAM_STEPS, MAX_DEPTH);
  private long clock;
  private Context context = new Context();

  /** What starts afresh with each module, and with each deferred function. */
  private static final class Context {
    final Deque<ActiveCall> frames = new ArrayDeque<>();
    @Nullable UndecidedBranch branch;

    long deferredSince = -1;
    boolean unrecorded;
  }

  /** The next moment. */
  public long tick() {
    return ++clock;
  }

  /** Evaluates a module's body, whatever was under way when it was imported. */
  public void afresh(Runnable body) {
    Context outer = context;
    context = new Context();
    try {
      budget.afresh(body);
    } finally {
      context = outer;
    }
  }

  /** Evaluates code that does not run at load time, without changing anything that exists. */
  public void deferred(Runnable body) {
    afresh(
        () -> {
          context.deferredSince = tick();
          body.run();
        });
  }

  public boolean isDeferred() {
    return context.deferredSince >= 0;
  }

  /** Whether the code may change what was created at that moment. */
  public boolean mayChange(long born) {
    return born > context.deferredSince;
  }

  /** Whether the code is sure to run, given that what was created at that moment exists. */
  boolean isSureSince(long born) {
    return mayChange(born) && (context.branch == null || born > context.branch.since());
  }

  public @Nullable UndecidedBranch branch() {
    return context.branch;
  }

  public void setBranch(@Nullable UndecidedBranch branch) {
    context.branch = branch;
  }

  /** From here on the code may not run, since this may have jumped past it. */
  public void mayHaveJumped(SyntaxNode cause) {
    context.branch = new UndecidedBranch(cause, tick());
  }

  /** Evaluates code that may not run. */
  public <T> T perhaps(SyntaxNode cause, Supplier<T> body) {
    UndecidedBranch outer = context.branch;
    context.branch = new UndecidedBranch(cause, tick());
    try {
      return body.get();
    } finally {
      context.branch = outer;
    }
  }

  /**
   * Evaluates code that may run any number of times. An unrecorded round comes first, so that what
   * one round changes is unknown in the round that counts.
   */
  public <T> T repeatedly(SyntaxNode cause, Supplier<T> body) {
    if (!context.unrecorded) {
      withoutRecording(cause, body);
    }
    return perhaps(cause, body);
  }

  /** Evaluates code as one that may not run, and records nothing of it. */
  public void withoutRecording(SyntaxNode cause, Supplier<?> body) {
    boolean outer = context.unrecorded;
    context.unrecorded = true;
    try {
      perhaps(cause, body);
    } finally {
      context.unrecorded = outer;
    }
  }

  /** Whether the code is evaluated only for what it changes, and nothing is to be recorded. */
  public boolean isUnrecorded() {
    return context.unrecorded;
  }

  /** The calls in progress, innermost first. */
  public Collection<ActiveCall> frames() {
    return context.frames;
  }

  public Value inFrame(ActiveCall frame, Supplier<Value> body) {
    UndecidedBranch outer = context.branch;
    context.frames.push(frame);
    try {
      return body.get();
    } finally {
      context.frames.pop();
      context.branch = outer;
    }
  }

  /** Evaluates with at most this many steps, and says whether they were enough. */
  public boolean withinBudget(long allowance, Runnable body) {
    UndecidedBranch outer = context.branch;
    boolean finished = budget.within(allowance, body);
    if (!finished) {
      context.branch = outer;
    }
    return finished;
  }

  /** The result of a computation, if this many steps are enough for it. */
  public <T> Optional<T> computeWithin(long allowance, Supplier<T> body) {
    var result = new ArrayList<T>(1);
    withinBudget(allowance, () -> result.add(body.get()));
    return result.stream().findFirst();
  }

  public Budget budget() {
    return budget;
  }

  /** Pays for copying a value into a string. */
  public void spendOnText(Value value) {
    if (value instanceof Text text) {
      budget.spend(text.knownLength() / CHARACTERS_PER_STEP);
    } else if (value instanceof JsArray array) {
      budget.spend(array.elements().size());
    }
  }
}
