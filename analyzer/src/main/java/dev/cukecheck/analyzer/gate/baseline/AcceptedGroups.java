package dev.cukecheck.analyzer.gate.baseline;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.analyzer.rules.Fault;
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

/**
 * The accepted groups of one pair rule. Today's definitions take the seats of those groups, and a
 * finding is new if it links definitions that were not linked before.
 */
final class AcceptedGroups {
  private record Seat(int group, String file) {}

  private final Map<String, List<Seat>> freeSeatsByPattern = new HashMap<>();
  private final Map<StepDefinition, Integer> seated = new HashMap<>();
  private final Set<Integer> occupied = new HashSet<>();

  AcceptedGroups(List<BaselineEntry> groups) {
    for (int group = 0; group < groups.size(); group++) {
      for (Member member : groups.get(group).definitions()) {
        freeSeatsByPattern
            .computeIfAbsent(member.pattern(), _ -> new ArrayList<>())
            .add(new Seat(group, member.file()));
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
  void findNew(List<Fault> faults, BiConsumer<Fault, List<StepDefinition>> found) {
    Collection<List<StepDefinition>> today = groups(faults);
    today.forEach(group -> group.forEach(this::seatInOwnFile));
    today.forEach(this::seatThoseThatMoved);

    var links = new DisjointSets<StepDefinition>();
    seated.keySet().stream().collect(groupingBy(seated::get)).values().forEach(links::link);
    for (Fault fault : faults) {
      if (links.link(fault.definitions())) {
        List<StepDefinition> newcomers =
            fault.definitions().stream().filter(one -> !seated.containsKey(one)).toList();
        found.accept(fault, newcomers.equals(fault.definitions()) ? List.of() : newcomers);
      }
    }
  }

  private void seatInOwnFile(StepDefinition definition) {
    freeSeats(definition).stream()
        .filter(seat -> seat.file().equals(definition.span().path()))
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
    return occupied.contains(seat.group()) ? 2 : 1;
  }

  private List<Seat> freeSeats(StepDefinition definition) {
    return freeSeatsByPattern.getOrDefault(Member.of(definition).pattern(), List.of());
  }

  private void take(Seat seat, StepDefinition definition) {
    freeSeats(definition).remove(seat);
    seated.put(definition, seat.group());
    occupied.add(seat.group());
  }
}
