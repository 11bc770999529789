package dev.cukecheck.analyzer.gate.baseline;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.similarity.DisjointSets;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * The accepted groups of one pair rule. Each of today's definitions is paired with at most one
 * member of those groups, and a finding is new if it links definitions that were not linked before.
 */
final class AcceptedGroups {
  private record Membership(int group, Member member) {}

  private final Map<String, List<Membership>> unpairedByPattern = new HashMap<>();
  private final Map<StepDefinition, Integer> groupOf = new HashMap<>();
  private final Map<Integer, List<Member>> pairedMembers = new HashMap<>();
  private final List<BaselineEntry> groups;
  private final Function<StepDefinition, Member> memberOf;

  AcceptedGroups(List<BaselineEntry> groups, Function<StepDefinition, Member> memberOf) {
    this.groups = groups;
    this.memberOf = memberOf;
    for (int group = 0; group < groups.size(); group++) {
      for (Member member : groups.get(group).definitions()) {
        unpairedByPattern
            .computeIfAbsent(member.pattern(), _ -> new ArrayList<>())
            .add(new Membership(group, member));
      }
    }
  }

  /** The sets of definitions that these findings link. */
  static Collection<List<StepDefinition>> groups(List<Fault> faults) {
    var links = new DisjointSets<StepDefinition>();
    faults.forEach(fault -> links.link(fault.definitions()));
    return faults.stream()
        .flatMap(fault -> fault.definitions().stream())
        .distinct()
        .collect(groupingBy(links::representative, LinkedHashMap::new, toList()))
        .values();
  }

  /** Gives each new finding, with its newcomers if it also has accepted definitions. */
  void findNew(
      List<Fault> faults,
      List<List<StepDefinition>> excusedLinks,
      BiConsumer<Fault, List<StepDefinition>> found) {
    Collection<List<StepDefinition>> today = groups(faults);
    today.forEach(group -> group.forEach(this::pairInOwnFile));
    today.forEach(this::pairThoseThatMoved);

    var links = new DisjointSets<StepDefinition>();
    groupOf.keySet().stream().collect(groupingBy(groupOf::get)).values().forEach(links::link);
    excusedLinks.forEach(links::link);
    for (Fault fault : faults) {
      if (links.link(fault.definitions())) {
        List<StepDefinition> newcomers =
            fault.definitions().stream().filter(one -> !groupOf.containsKey(one)).toList();
        found.accept(fault, newcomers.equals(fault.definitions()) ? List.of() : newcomers);
      }
    }
  }

  /**
   * Gives each group that still has two members, and what is left of it: itself, if it is whole.
   */
  void forEachRemainder(BiConsumer<BaselineEntry, BaselineEntry> found) {
    pairedMembers.forEach(
        (index, members) -> {
          BaselineEntry group = groups.get(index);
          if (members.size() == group.definitions().size()) {
            found.accept(group, group);
          } else if (members.size() > 1) {
            found.accept(group, new BaselineEntry(group.rule(), "", "", members));
          }
        });
  }

  private void pairInOwnFile(StepDefinition definition) {
    unpaired(definition).stream()
        .filter(old -> old.member().file().equals(definition.span().path()))
        .findFirst()
        .ifPresent(old -> pair(old, definition));
  }

  // Separate scopes can hold groups of the same patterns: prefer the accepted group that the rest
  // of today's group is in, and then one that is not paired yet.
  private void pairThoseThatMoved(List<StepDefinition> group) {
    var groupsOfRest = new HashSet<Integer>();
    group.stream().filter(groupOf::containsKey).map(groupOf::get).forEach(groupsOfRest::add);
    for (StepDefinition definition : group) {
      if (!groupOf.containsKey(definition)) {
        unpaired(definition).stream()
            .min(comparingInt(old -> distance(old, groupsOfRest)))
            .ifPresent(
                old -> {
                  pair(old, definition);
                  groupsOfRest.add(old.group());
                });
      }
    }
  }

  private int distance(Membership old, Set<Integer> groupsOfRest) {
    if (groupsOfRest.contains(old.group())) {
      return 0;
    }
    return pairedMembers.containsKey(old.group()) ? 2 : 1;
  }

  private List<Membership> unpaired(StepDefinition definition) {
    return unpairedByPattern.getOrDefault(memberOf.apply(definition).pattern(), List.of());
  }

  private void pair(Membership old, StepDefinition definition) {
    unpaired(definition).remove(old);
    groupOf.put(definition, old.group());
    pairedMembers.computeIfAbsent(old.group(), _ -> new ArrayList<>()).add(old.member());
  }
}
