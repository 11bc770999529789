package dev.cukecheck.analyzer.frontend.kit;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Walks a graph that may have cycles. */
public final class Reachable {
  private Reachable() {}

  /** The starts and all that they lead to, each once and the nearest first. */
  public static <T> SequencedSet<T> from(Collection<T> starts, Function<T, Stream<T>> next) {
    var found = new LinkedHashSet<>(starts);
    var pending = new ArrayDeque<>(found);
    while (!pending.isEmpty()) {
      next.apply(pending.remove()).filter(found::add).forEach(pending::add);
    }
    return found;
  }
}
