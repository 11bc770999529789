package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.SharedList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    var holders = new IdentityHashMap<List<T>, ScopeSet>();
    var parts = new ArrayList<List<T>>();
    for (int scope = 0; scope < itemsByScope.size(); scope++) {
      for (List<T> part : SharedList.of(itemsByScope.get(scope)).parts()) {
        holders
            .computeIfAbsent(
                part,
                _ -> {
                  parts.add(part);
                  return new ScopeSet(new BitSet());
                })
            .members
            .set(scope);
      }
    }
    var sets = new LinkedHashMap<T, ScopeSet>();
    for (List<T> part : parts) {
      ScopeSet scopes = Objects.requireNonNull(holders.get(part));
      part.forEach(item -> sets.merge(item, scopes, ScopeSet::or));
    }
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
    var either = (BitSet) members.clone();
    either.or(other.members);
    return new ScopeSet(either);
  }

  ScopeSet without(ScopeSet other) {
    var rest = (BitSet) members.clone();
    rest.andNot(other.members);
    return new ScopeSet(rest);
  }

  /** The scopes that are in both. */
  public ScopeSet and(ScopeSet other) {
    var both = (BitSet) members.clone();
    both.and(other.members);
    return new ScopeSet(both);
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
