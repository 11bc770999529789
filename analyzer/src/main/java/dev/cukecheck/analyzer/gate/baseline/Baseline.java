package dev.cukecheck.analyzer.gate.baseline;

import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Accepted findings. Each entry accepts one finding, but for a pair rule it accepts a whole group
 * of linked definitions: which pairs stand for a group depends on the order of paths.
 */
public record Baseline(List<BaselineEntry> entries) {

  public static Baseline of(List<Fault> faults) {
    var entries = new ArrayList<BaselineEntry>();
    byRule(faults)
        .forEach(
            (rule, ofRule) -> {
              if (PairRules.include(rule)) {
                AcceptedGroups.groups(ofRule).stream()
                    .map(
                        group ->
                            new BaselineEntry(
                                rule, "", "", group.stream().map(Member::of).toList()))
                    .forEach(entries::add);
              } else {
                ofRule.forEach(fault -> entries.add(BaselineEntry.of(fault)));
              }
            });
    return new Baseline(entries);
  }

  /**
   * The faults that are new, each with the definitions by which it enlarges an accepted group. The
   * keys are compared by identity, since two faults can be equal in every field.
   */
  public IdentityHashMap<Fault, List<StepDefinition>> newAmong(List<Fault> faults) {
    var added = new IdentityHashMap<Fault, List<StepDefinition>>();
    byRule(faults)
        .forEach(
            (rule, ofRule) -> {
              List<BaselineEntry> old =
                  entries.stream().filter(e -> e.rule().equals(rule)).toList();
              if (PairRules.include(rule)) {
                new AcceptedGroups(old).findNew(ofRule, added::put);
              } else {
                unmatched(old, ofRule).forEach(fault -> added.put(fault, List.of()));
              }
            });
    return added;
  }

  private static Map<String, List<Fault>> byRule(List<Fault> faults) {
    return faults.stream().collect(groupingBy(fault -> fault.finding().rule()));
  }

  // Findings that stayed in their files go first, so that the one left over is the one that's new.
  private static List<Fault> unmatched(List<BaselineEntry> old, List<Fault> faults) {
    Map<String, List<BaselineEntry>> unspent = old.stream().collect(groupingBy(Baseline::key));
    List<BiPredicate<BaselineEntry, BaselineEntry>> passes =
        List.of(
            BaselineEntry::equals,
            (then, now) -> then.patterns().equals(now.patterns()),
            // A step that matches fewer definitions than it did is no worse.
            (then, now) ->
                then.definitions().size() > now.definitions().size()
                    && then.patterns().containsAll(now.patterns()));
    List<Fault> open = faults;
    for (BiPredicate<BaselineEntry, BaselineEntry> covers : passes) {
      var left = new ArrayList<Fault>();
      for (Fault fault : open) {
        if (!spend(unspent, BaselineEntry.of(fault), covers)) {
          left.add(fault);
        }
      }
      open = left;
    }
    return open;
  }

  private static boolean spend(
      Map<String, List<BaselineEntry>> unspent,
      BaselineEntry now,
      BiPredicate<BaselineEntry, BaselineEntry> covers) {
    List<BaselineEntry> candidates = unspent.getOrDefault(key(now), List.of());
    for (int i = 0; i < candidates.size(); i++) {
      if (covers.test(candidates.get(i), now)) {
        candidates.remove(i);
        return true;
      }
    }
    return false;
  }

  private static String key(BaselineEntry entry) {
    return entry.subject().isEmpty() ? String.join("\n", entry.patterns()) : entry.subject();
  }
}
