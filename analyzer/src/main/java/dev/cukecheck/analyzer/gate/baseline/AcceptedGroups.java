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
 * The accepted groups of one pair rule. Today's definitions take the seats of those groups, and a
 * finding is new if it links definitions that were not linked before.
 */
final class AcceptedGroups {
  private record Seat(int group, Member member) {}

  private final Map<String, List<Seat>> freeSeatsByPattern = new HashMap<>();
  private final Map<StepDefinition, Integer> seated = new HashMap<>();
  private final Map<Integer, List<Member>> occupants = new HashMap<>();
  private final List<BaselineEntry> groups;
  private final Function<StepDefinition, Member> memberOf;

  AcceptedGroups(List<BaselineEntry> groups, Function<StepDefinition, Member> memberOf) {
    this.groups = groups;
    this.memberOf = memberOf;
    for (int group = 0; group < groups.size(); group++) {
      for (Member member : groups.get(group).definitions()) {
        freeSeatsByPattern
            .computeIfAbsent(member.pattern(), _ -> new ArrayList<>())
            .add(new Seat(group, member));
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
    today.forEach(group -> group.forEach(this::seatInOwnFile));
    today.forEach(this::seatThoseThatMoved);

    var links = new DisjointSets<StepDefinition>();
    seated.keySet().stream().collect(groupingBy(seated::get)).values().forEach(links::link);
    excusedLinks.forEach(links::link);
    for (Fault fault : faults) {
      if (links.link(fault.definitions())) {
        List<StepDefinition> newcomers =
            fault.definitions().stream().filter(one -> !seated.containsKey(one)).toList();
        found.accept(fault, newcomers.equals(fault.definitions()) ? List.of() : newcomers);
      }
    }
  }

  /**
   * Gives each group that still has two members, and what is left of it: itself, if it is whole.
   */
  void forEachRemainder(BiConsumer<BaselineEntry, BaselineEntry> found) {
    occupants.forEach(
        (index, members) -> {
          BaselineEntry group = groups.get(index);
          if (members.size() == group.definitions().size()) {
            found.accept(group, group);
          } else if (members.size() > 1) {
            found.accept(group, new BaselineEntry(group.rule(), "", "", members));
          }
        });
  }

  private void seatInOwnFile(StepDefinition definition) {
    freeSeats(definition).stream()
        .filter(seat -> seat.member().file().equals(definition.span().path()))
        .findFirst()
        .ifPresent(seat -> take(seat, definition));
  }

  // Separate scopes can hold groups of the same patterns: stay with one's fellows, or start afresh.
  private void seatThoseThatMoved(List<StepDefinition> group) {
    var fellows = new HashSet<Integer>();
    group.stream().filter(seated::containsKey).map(seated::get).forEach(fellows::add);
    for (StepDefinition definition : group) {
      if (!seated.containsKey(definition)) {
        freeSeats(definition).stream()
            .min(comparingInt(seat -> distance(seat, fellows)))
            .ifPresent(
                seat -> {
                  take(seat, definition);
                  fellows.add(seat.group());
                });
      }
    }
  }

  private int distance(Seat seat, Set<Integer> fellows) {
    if (fellows.contains(seat.group())) {
      return 0;
    }
    return occupants.containsKey(seat.group()) ? 2 : 1;
  }

  private List<Seat> freeSeats(StepDefinition definition) {
    return freeSeatsByPattern.getOrDefault(memberOf.apply(definition).pattern(), List.of());
  }

  private void take(Seat seat, StepDefinition definition) {
    freeSeats(definition).remove(seat);
    seated.put(definition, seat.group());
    occupants.computeIfAbsent(seat.group(), _ -> new ArrayList<>()).add(seat.member());
  }
}
