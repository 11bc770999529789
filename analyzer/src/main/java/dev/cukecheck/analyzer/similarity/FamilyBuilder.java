package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.ScopeSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** Gathers families: sets of definitions that are related, directly or through each other. */
final class FamilyBuilder {
  /**
   * How many earlier parts of a group a handler is compared with, and how many members of each.
   * Equal patterns break a run, so they have no such limit.
   */
  private static final int REACH = 32;

  private final ComparisonBudget budget;
  private final ComparisonBudget.Source source;
  private final int reach;
  private final DisjointSets<ComparedDefinition> links = new DisjointSets<>();
  private final Set<ComparedDefinition> members = new TreeSet<>(ComparedDefinition.BY_PLACE);

  FamilyBuilder(ComparisonBudget budget, ComparisonBudget.Source source) {
    this.budget = budget;
    this.source = source;
    reach = source == ComparisonBudget.Source.NORMALIZED_MATCHER ? Integer.MAX_VALUE : REACH;
  }

  /**
   * Links the related members of a group. Those that share no scope, or are linked already, are
   * never compared, so a uniform group costs one comparison for each member.
   */
  FamilyBuilder link(
      List<ComparedDefinition> group, BiPredicate<ComparedDefinition, ComparedDefinition> related) {
    var partsByScopes = new LinkedHashMap<ScopeSet, List<List<ComparedDefinition>>>();
    for (int i = 0; i < group.size(); i++) {
      ComparedDefinition next = group.get(i);
      for (Map.Entry<ScopeSet, List<List<ComparedDefinition>>> parts : partsByScopes.entrySet()) {
        if (parts.getKey().intersects(next.scopes) && !join(next, parts.getValue(), related)) {
          long size = group.size();
          budget.skip(source, (size * (size - 1) - i * (i - 1L)) / 2, next.definition.span());
          return this;
        }
      }
      List<List<ComparedDefinition>> own =
          partsByScopes.computeIfAbsent(next.scopes, _ -> new ArrayList<>(1));
      latest(own).stream()
          .filter(part -> areLinked(part.getFirst(), next))
          .findFirst()
          .ifPresentOrElse(part -> part.add(next), () -> own.add(new ArrayList<>(List.of(next))));
    }
    return this;
  }

  /** The families in order of place, and so the members of each. */
  List<List<ComparedDefinition>> families() {
    return ComparedSuite.groups(List.copyOf(members), links::representative);
  }

  /** Links a definition to each part that it belongs with. False if the budget ran out first. */
  private boolean join(
      ComparedDefinition next,
      List<List<ComparedDefinition>> parts,
      BiPredicate<ComparedDefinition, ComparedDefinition> related) {
    for (List<ComparedDefinition> part : latest(parts)) {
      for (ComparedDefinition member : latest(part)) {
        if (areLinked(member, next)) {
          break;
        }
        if (!budget.admit(source)) {
          return false;
        }
        if (related.test(member, next)) {
          links.link(List.of(member, next));
          Collections.addAll(members, member, next);
        }
      }
    }
    return true;
  }

  private <T> List<T> latest(List<T> items) {
    return items.reversed().subList(0, Math.min(reach, items.size()));
  }

  private boolean areLinked(ComparedDefinition a, ComparedDefinition b) {
    return links.representative(a).equals(links.representative(b));
  }
}
