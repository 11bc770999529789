package dev.cukecheck.analyzer.gate.baseline;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Knows a definition again after a typing mistake in its pattern was mended: an accepted pattern is
 * gone from the suite, and its file has a new one that differs by a few characters.
 */
final class FormerSpellings {
  private static final LevenshteinDistance UP_TO_THREE_EDITS = new LevenshteinDistance(3);

  private final Map<Member, Member> former = new HashMap<>();

  FormerSpellings(List<BaselineEntry> entries, List<Fault> faults, Supplier<Set<String>> patterns) {
    List<Member> accepted =
        entries.stream().flatMap(entry -> entry.definitions().stream()).distinct().toList();
    Set<String> known = accepted.stream().map(Member::pattern).collect(toSet());
    Map<String, List<Member>> addedByFile =
        faults.stream()
            .flatMap(fault -> fault.definitions().stream())
            .map(Member::of)
            .filter(member -> !known.contains(member.pattern()))
            .distinct()
            .collect(groupingBy(Member::file));
    for (Member old : accepted) {
      List<Member> added = addedByFile.getOrDefault(old.file(), List.of());
      if (!added.isEmpty() && !patterns.get().contains(old.pattern())) {
        added.stream()
            .filter(one -> !former.containsKey(one) && distance(old, one) >= 0)
            .min(comparingInt(one -> distance(old, one)))
            .ifPresent(mended -> former.put(mended, old));
      }
    }
  }

  /** The definition as the baseline spells it. */
  Member of(StepDefinition definition) {
    Member member = Member.of(definition);
    return former.getOrDefault(member, member);
  }

  private static int distance(Member one, Member other) {
    return UP_TO_THREE_EDITS.apply(one.pattern(), other.pattern());
  }
}
