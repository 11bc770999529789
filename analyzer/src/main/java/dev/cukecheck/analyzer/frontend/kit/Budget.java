package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Bounds the work and the depth of evaluation, so that no analyzed program can hang the analysis.
 * Work is counted in steps of about one syntax node each, so results do not depend on the machine.
 */
public final class Budget {
  private static final long UNLIMITED = Long.MAX_VALUE;

  /** Enough for a plain registration, so that costly code does not cost all that follows it. */
  private static final long STEPS_WHEN_SPENT = 2_000;

  private final long programSteps;
  private final int maxDepth;
  private long spent;
  private long left = UNLIMITED;
  private int depth;

  /** A budget for a whole program. Past its steps, each further task gets only a few. */
  public Budget(long programSteps, int maxDepth) {
    this.programSteps = programSteps;
    this.maxDepth = maxDepth;
  }

  /** Runs a task with at most this many of the steps that are left, and says if it finished. */
  public boolean within(long allowance, Runnable task) {
    WorkerPool.checkCancelled();
    int outerDepth = depth;
    long granted = Math.min(left, spent < programSteps ? allowance : STEPS_WHEN_SPENT);
    long withheld = left == UNLIMITED ? UNLIMITED : left - granted;
    left = granted;
    try {
      task.run();
      return true;
    } catch (Exhausted _) {
      depth = outerDepth;
      return false;
    } finally {
      left = withheld == UNLIMITED ? UNLIMITED : left + withheld;
    }
  }

  /** Computes a value with steps of its own, which the task under way does not pay for. */
  public <T> Optional<T> separately(long allowance, Supplier<T> task) {
    long outer = left;
    left = UNLIMITED;
    var result = new ArrayList<T>(1);
    try {
      within(allowance, () -> result.add(task.get()));
    } finally {
      left = outer;
    }
    return result.stream().findFirst();
  }

  /** Runs code as if nothing else were under way: neither steps nor depth carry over. */
  public void afresh(Runnable task) {
    long outerLeft = left;
    int outerDepth = depth;
    left = UNLIMITED;
    depth = 0;
    try {
      task.run();
    } finally {
      left = outerLeft;
      depth = outerDepth;
    }
  }

  /** Counts work, and ends the innermost task if it has none left. */
  public void spend(long steps) {
    spent += steps;
    if (left != UNLIMITED) {
      left -= steps;
      if (left < 0) {
        throw new Exhausted();
      }
    }
  }

  /** Starts a nested step, which {@link #leave} ends unless the budget runs out. */
  public void enter() {
    spend(1);
    if (++depth > maxDepth) {
      throw new Exhausted();
    }
  }

  public void leave() {
    depth--;
  }

  private static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exhausted() {
      super(null, null, false, false);
    }
  }
}
