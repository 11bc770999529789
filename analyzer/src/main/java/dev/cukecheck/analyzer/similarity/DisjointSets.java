package dev.cukecheck.analyzer.similarity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Disjoint sets of whatever has been linked. */
public final class DisjointSets<T> {
  private final Map<T, T> parents = new HashMap<>();

  /** Puts all into one set, and says whether any two of them were apart. */
  public boolean link(List<? extends T> members) {
    boolean joined = false;
    for (T member : members) {
      T first = representative(members.getFirst());
      T other = representative(member);
      if (!first.equals(other)) {
        parents.put(other, first);
        joined = true;
      }
    }
    return joined;
  }

  public T representative(T member) {
    T top = member;
    for (T parent = parents.get(top); parent != null; parent = parents.get(top)) {
      top = parent;
    }
    if (!top.equals(member)) {
      parents.put(member, top);
    }
    return top;
  }
}
