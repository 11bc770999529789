package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.SharedList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Some of a suite's scopes, by their positions in {@link Matches#scopes()}. Never changes. */
public final class ScopeSet {
  private final BitSet members;

  ScopeSet(BitSet members) {
    this.members = members;
  }

  /** For each item that some scope has, in order of first appearance, the scopes that have it. */
  static <T> Map<T, ScopeSet> byItem(int scopes, IntFunction<? extends Collection<T>> itemsOf) {
    var sets = new LinkedHashMap<T, ScopeSet>();
    for (int scope = 0; scope < scopes; scope++) {
      for (T item : itemsOf.apply(scope)) {
        sets.computeIfAbsent(item, _ -> new ScopeSet(new BitSet())).members.set(scope);
      }
    }
    return sets;
  }

  /** The same, where a part that many scopes share is looked at once. */
  static <T> Map<T, ScopeSet> bySharedItem(List<List<T>> itemsByScope) {
    var sets = new LinkedHashMap<T, ScopeSet>();
    byItem(itemsByScope.size(), scope -> SharedList.of(itemsByScope.get(scope)).parts())
        .forEach(
            (part, scopes) -> part.items().forEach(item -> sets.merge(item, scopes, ScopeSet::or)));
    return sets;
  }

  public boolean contains(int scope) {
    return members.get(scope);
  }

  public boolean intersects(ScopeSet other) {
    return members.intersects(other.members);
  }

  boolean isWithin(ScopeSet other) {
    return equals(other) || without(other).isEmpty();
  }

  ScopeSet or(ScopeSet other) {
    return combine(other, BitSet::or);
  }

  ScopeSet without(ScopeSet other) {
    return combine(other, BitSet::andNot);
  }

  /** The scopes that are in both. */
  public ScopeSet and(ScopeSet other) {
    return combine(other, BitSet::and);
  }

  private ScopeSet combine(ScopeSet other, BiConsumer<BitSet, BitSet> change) {
    var result = (BitSet) members.clone();
    change.accept(result, other.members);
    return new ScopeSet(result);
  }

  public boolean isEmpty() {
    return members.isEmpty();
  }

  /** The lowest position; -1 if there is none. */
  public int first() {
    return members.nextSetBit(0);
  }

  public IntStream stream() {
    return members.stream();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ScopeSet set && members.equals(set.members);
  }

  @Override
  public int hashCode() {
    return members.hashCode();
  }
}
