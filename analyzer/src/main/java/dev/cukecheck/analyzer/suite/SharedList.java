package dev.cukecheck.analyzer.suite;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list that never changes, made of parts that other lists may have too. Thousands of scopes can
 * so hold the same step files, and work on a part need be done only once.
 */
public final class SharedList<T> extends AbstractList<T> {
  private final List<Part<T>> parts;
  private final int[] ends;

  /**
   * Some items, with what it takes to work out the hash code of any list that has them. It equals
   * only itself.
   */
  public static final class Part<T> {
    private final List<T> items;
    private int hash;
    private int factor = 1;
    private volatile @Nullable Set<T> members;

    Part(List<T> items) {
      this.items = List.copyOf(items);
      for (T item : this.items) {
        hash = 31 * hash + item.hashCode();
        factor *= 31;
      }
    }

    public List<T> items() {
      return items;
    }

    /** The cost follows the smaller of the two. */
    boolean overlaps(Part<T> other) {
      if (other.items.size() > items.size()) {
        return other.overlaps(this);
      }
      Set<T> own = members;
      if (own == null) {
        own = Set.copyOf(items);
        members = own;
      }
      return other.items.stream().anyMatch(own::contains);
    }
  }

  private SharedList(List<Part<T>> parts) {
    this.parts = List.copyOf(parts);
    ends = new int[parts.size()];
    Arrays.setAll(ends, i -> (i == 0 ? 0 : ends[i - 1]) + parts.get(i).items.size());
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

  /** The same for a few lists of distinct items, where an item may be in several. */
  public static <T> List<T> union(List<List<T>> lists) {
    SharedList<T> all = concat(lists);
    for (int i = 0; i < all.parts.size(); i++) {
      if (all.parts.subList(0, i).stream().anyMatch(all.parts.get(i)::overlaps)) {
        return distinct(lists).toList();
      }
    }
    return all;
  }

  /**
   * Does some work on each part of a list; on the whole, if it is not shared.
   *
   * @param known the results for the parts that other lists had
   */
  public static <T, R> List<R> byPart(
      List<T> items, Map<Part<T>, R> known, Function<List<T>, R> work) {
    if (!(items instanceof SharedList<T> shared)) {
      return List.of(work.apply(items));
    }
    var results = new ArrayList<R>();
    for (Part<T> part : shared.parts) {
      R result = known.get(part);
      results.add(result == null ? work.apply(part.items) : result);
      known.put(part, results.getLast());
    }
    return results;
  }

  /** The items of all the lists, each once, in order of first appearance. */
  public static <T> Stream<T> distinct(Collection<List<T>> lists) {
    return lists.stream()
        .flatMap(list -> of(list).parts().stream())
        .distinct()
        .flatMap(part -> part.items.stream())
        .distinct();
  }

  /** The parts. One that two lists share is the same instance in both. */
  public List<Part<T>> parts() {
    return parts;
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
