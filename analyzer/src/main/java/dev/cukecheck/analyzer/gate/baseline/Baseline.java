package dev.cukecheck.analyzer.gate.baseline;

import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The findings and gaps that a team has accepted. Each entry accepts one finding, but for a pair
 * rule it accepts a whole group of linked definitions, however a run divides them among findings.
 *
 * @param unconfirmed these accept only findings that are still unconfirmed: deleting a definition
 *     that lay behind a gap confirms the steps that it leaves undefined
 * @param recordsGaps false for a file of version 1, which knew neither gaps nor unconfirmed
 *     findings
 */
public record Baseline(
    List<BaselineEntry> confirmed,
    List<BaselineEntry> unconfirmed,
    List<GapEntry> gaps,
    boolean recordsGaps) {
  public static final Baseline EMPTY = of(List.of(), List.of());

  private static final Set<String> RULES_ABOUT_FEATURES =
      Set.of("undefined-step", "ambiguous-step", "unused-definition");

  public static Baseline of(List<Fault> faults, List<Gap> gaps) {
    return new Baseline(
        entries(faults.stream().filter(Fault::isConfirmed)),
        entries(faults.stream().filter(fault -> !fault.isConfirmed())),
        gaps.stream().map(GapEntry::of).toList(),
        true);
  }

  /** Whether the run that made it is known to have read features. */
  public boolean hadFeatures() {
    return recordsGaps
        || confirmed.stream().anyMatch(entry -> RULES_ABOUT_FEATURES.contains(entry.rule()));
  }

  private static List<BaselineEntry> entries(Stream<Fault> faults) {
    var entries = new ArrayList<BaselineEntry>();
    faults
        .collect(groupingBy(fault -> fault.finding().rule()))
        .forEach(
            (rule, ofRule) -> {
              if (PairRules.include(rule)) {
                AcceptedGroups.groups(ofRule).stream()
                    .map(group -> group.stream().map(BaselineEntry.Member::of).toList())
                    .forEach(members -> entries.add(new BaselineEntry(rule, "", "", members)));
              } else {
                ofRule.forEach(fault -> entries.add(BaselineEntry.of(fault)));
              }
            });
    return entries;
  }
}
