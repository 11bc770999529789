package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.config.AcknowledgedGap;
import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Applies the {@code acknowledgedGaps} setting to an analysis. */
final class Acknowledgements {
  private final Analysis analysis;
  private final Map<Gap, String> reasons = new LinkedHashMap<>();
  private final Set<Gap> harmless = new HashSet<>();
  private final List<AcknowledgedGap> stale = new ArrayList<>();

  Acknowledgements(Analysis analysis, Policy policy) {
    this.analysis = analysis;
    for (AcknowledgedGap entry : policy.acknowledgedGaps()) {
      Predicate<String> inPath = Suppressions.pathTest(entry.path(), entry.span());
      List<Gap> covered =
          analysis.gaps().stream()
              .filter(gap -> inPath.test(gap.span().path()))
              .filter(gap -> Words.composed(gap.cause()).contains(entry.cause()))
              .toList();
      covered.forEach(gap -> reasons.putIfAbsent(gap, entry.reason()));
      if (entry.hidesNothing()) {
        harmless.addAll(covered);
      }
      if (covered.isEmpty() && analysis.suite().errors().isEmpty()) {
        stale.add(entry);
      }
    }
  }

  Map<Gap, String> reasons() {
    return reasons;
  }

  /** The gaps that no entry covers. */
  List<Gap> openGaps() {
    return analysis.gaps().stream().filter(gap -> !reasons.containsKey(gap)).toList();
  }

  /** The entries that cover no gap. */
  List<AcknowledgedGap> stale() {
    return stale;
  }

  /** All faults; those that only gaps which hide nothing withheld are now confirmed. */
  List<Fault> faults() {
    return Stream.concat(
            analysis.faults().stream(),
            analysis.unconfirmed().stream()
                .map(fault -> isFreed(fault) ? fault.withheldBy(List.of()) : fault))
        .toList();
  }

  // A full list may have been cut short, and then any other gap could belong on it.
  private boolean isFreed(Fault fault) {
    return harmless.containsAll(fault.withheldBy())
        && (fault.withheldBy().size() < ScopeMatches.MAX_GAPS
            || harmless.size() == analysis.gaps().size());
  }
}
