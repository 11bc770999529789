package dev.cukecheck.analyzer.frontend.js.eval;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways in which a statement may end.
 *
 * @param proceeds whether the next statement may run
 * @param jumps {@code return}, {@code break} and {@code continue}, the last two with their labels
 */
record Completion(boolean proceeds, Set<String> jumps) {
  static final Completion NORMAL = new Completion(true, Set.of());

  /** Code that throws at load time ends the run, so what follows need not allow for it. */
  static final Completion THROWN = new Completion(false, Set.of());

  static Completion jump(String jump) {
    return new Completion(false, Set.of(jump));
  }

  boolean mayJump() {
    return !jumps.isEmpty();
  }

  /** The end of a statement that ends in this way or in the other. */
  Completion or(Completion other) {
    return new Completion(proceeds || other.proceeds, union(other));
  }

  /** The end of this statement followed by another. */
  Completion then(Completion next) {
    return mayJump() ? new Completion(next.proceeds, union(next)) : next;
  }

  /** The end as seen from the place that a jump leads to. */
  Completion landing(String jump) {
    return jumps.contains(jump)
        ? new Completion(
            true, jumps.stream().filter(each -> !each.equals(jump)).collect(Collectors.toSet()))
        : this;
  }

  private Set<String> union(Completion other) {
    return Stream.concat(jumps.stream(), other.jumps.stream()).collect(Collectors.toSet());
  }
}
