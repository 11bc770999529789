package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.baseline.BaselineDiff;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The faults and gaps of a run that its baselines lack.
 *
 * @param first the difference from the first baseline, which knows the newcomers to a group
 * @param knowsUnconfirmed whether the baseline tells old unconfirmed findings from new ones
 */
record Additions(
    Predicate<Fault> faults, List<Gap> gaps, BaselineDiff first, boolean knowsUnconfirmed) {

  static Additions toFile(Baseline baseline, BaselineDiff diff) {
    if (baseline.recordsGaps()) {
      return new Additions(diff::isNew, diff.newGaps(), diff, true);
    }
    // The release that wrote version 1 saw fewer gaps, and gave advice that is now passed over.
    List<Gap> gaps =
        diff.newGaps().stream().filter(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR).toList();
    return new Additions(
        fault -> diff.isNew(fault) && !Suppressions.isIdleForAdvice(fault), gaps, diff, false);
  }

  /** What none of the revisions has. A later one is only asked while something is left. */
  static Additions toRevisions(List<BaseRevision> revisions, BaselineDiff.Current current) {
    BaselineDiff first = revisions.getFirst().diff(current);
    Predicate<Fault> faults = first::isNew;
    List<Gap> gaps = first.newGaps();
    for (BaseRevision revision : revisions.subList(1, revisions.size())) {
      if (!gaps.isEmpty() || current.faults().stream().anyMatch(faults)) {
        BaselineDiff diff = revision.diff(current);
        faults = faults.and(diff::isNew);
        gaps = gaps.stream().filter(Set.copyOf(diff.newGaps())::contains).toList();
      }
    }
    return new Additions(faults, gaps, first, true);
  }

  Additions with(Predicate<Fault> further) {
    return new Additions(faults.or(further), gaps, first, knowsUnconfirmed);
  }

  /**
   * The syntax errors in files that had none. One that a file had before may be valid code that our
   * parser rejects, and a baseline without gaps can't tell.
   */
  Stream<Gap> syntaxErrors() {
    return gaps.stream()
        .filter(gap -> knowsUnconfirmed && gap.kind() == Gap.Kind.SYNTAX_ERROR)
        .filter(gap -> !first.hadOneLike(gap));
  }

  boolean includes(Fault fault) {
    return faults.test(fault);
  }

  /** Accepts an old fault, and tells of a new one which definitions have joined its group. */
  JudgedFault judge(JudgedFault judged) {
    Fault fault = judged.fault();
    if (!judged.isActive()) {
      return judged;
    }
    if (!includes(fault)) {
      return new JudgedFault(fault, Optional.of("accepted by the baseline"));
    }
    String places =
        first.newcomers(fault).stream().map(one -> one.span().place()).collect(joining(", "));
    if (places.isEmpty()) {
      return judged;
    }
    Finding finding = fault.finding();
    String help = "New in this group: " + places + ". " + finding.help();
    return new JudgedFault(fault.withFinding(finding.withHelp(help)), Optional.empty());
  }
}
