package dev.cukecheck.analyzer.suite;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A list that never changes, made of parts that other lists may have too. Thousands of scopes can
 * so hold the same step files, and work on a part need be done only once.
 */
public final class SharedList<T> extends AbstractList<T> {
  private final List<Part<T>> parts;
  private final int[] ends;

  /** Some items, with what it takes to work out the hash code of any list that has them. */
  private static final class Part<T> {
    final List<T> items;
    int hash;
    int factor = 1;

    Part(List<T> items) {
      this.items = List.copyOf(items);
      for (T item : this.items) {
        hash = 31 * hash + item.hashCode();
        factor *= 31;
      }
    }
  }

  private SharedList(List<Part<T>> parts) {
    this.parts = parts;
    ends = new int[parts.size()];
    Arrays.setAll(ends, i -> parts.get(i).items.size());
    Arrays.parallelPrefix(ends, Integer::sum);
  }

  /** The list itself if it is shared already, else a copy in one part. */
  public static <T> SharedList<T> of(List<T> items) {
    return items instanceof SharedList<T> shared
        ? shared
        : new SharedList<>(items.isEmpty() ? List.of() : List.of(new Part<>(items)));
  }

  /** The lists one after another, at a cost that grows with their parts and not their items. */
  public static <T> SharedList<T> concat(List<? extends List<T>> lists) {
    var parts = new ArrayList<Part<T>>();
    lists.forEach(list -> parts.addAll(of(list).parts));
    return new SharedList<>(parts);
  }

  /** The items of all the lists, each once, in order of first appearance. */
  public static <T> Stream<T> distinct(Collection<List<T>> lists) {
    Set<List<T>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return lists.stream()
        .flatMap(list -> of(list).parts().stream())
        .filter(seen::add)
        .flatMap(List::stream)
        .distinct();
  }

  /** The parts. One that two lists share is the same instance in both. */
  public List<List<T>> parts() {
    return parts.stream().map(part -> part.items).toList();
  }

  @Override
  public T get(int index) {
    int found = Arrays.binarySearch(ends, index);
    int part = found < 0 ? -found - 1 : found + 1;
    return parts.get(part).items.get(part == 0 ? index : index - ends[part - 1]);
  }

  @Override
  public int size() {
    return ends.length == 0 ? 0 : ends[ends.length - 1];
  }

  @Override
  public boolean equals(Object other) {
    return (other instanceof SharedList<?> shared && parts.equals(shared.parts))
        || super.equals(other);
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (Part<T> part : parts) {
      hash = hash * part.factor + part.hash;
    }
    return hash;
  }
}
