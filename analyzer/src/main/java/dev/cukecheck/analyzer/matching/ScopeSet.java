package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Some of a suite's scopes, by their positions in {@link Matches#scopes()}. Never changes. */
public final class ScopeSet {
  private final BitSet members;

  ScopeSet(BitSet members) {
    this.members = members;
  }

  /** For each item that some scope has, in order of first appearance, the scopes that have it. */
  static <S, T> Map<T, ScopeSet> byItem(List<S> scopes, Function<S, Collection<T>> itemsOf) {
    var sets = new LinkedHashMap<T, ScopeSet>();
    for (int scope = 0; scope < scopes.size(); scope++) {
      for (T item : itemsOf.apply(scopes.get(scope))) {
        sets.computeIfAbsent(item, _ -> new ScopeSet(new BitSet())).members.set(scope);
      }
    }
    return sets;
  }

  /** The same for definitions, where a part that many scopes share is looked at once. */
  static Map<StepDefinition, ScopeSet> byDefinition(List<Scope> scopes) {
    var sets = new LinkedHashMap<StepDefinition, ScopeSet>();
    byItem(scopes, scope -> SharedList.of(scope.glue().definitions()).parts())
        .forEach((part, set) -> part.items().forEach(item -> sets.merge(item, set, ScopeSet::or)));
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
