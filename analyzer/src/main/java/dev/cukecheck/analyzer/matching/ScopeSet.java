package dev.cukecheck.analyzer.matching;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Some of a suite's scopes, by their positions in {@link Matches#scopes()}. Never changes. */
public final class ScopeSet {
  private final BitSet members;

  ScopeSet(BitSet members) {
    this.members = members;
  }

  public boolean contains(int scope) {
    return members.get(scope);
  }

  public boolean intersects(ScopeSet other) {
    return members.intersects(other.members);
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
