package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Comparator.comparing;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.baseline.BaselineFile;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Takes a scan's findings through suppressions, baselines and the threshold to a verdict. */
public final class Gate {
  private final Scan scan;
  private final Configuration configuration;
  private final Comparison comparison;
  private final Notes notes = new Notes();

  private Gate(Scan scan, Configuration configuration, Comparison comparison) {
    this.scan = scan;
    this.configuration = configuration;
    this.comparison = comparison;
  }

  /** The only file that this may write is the baseline, when the comparison asks to update it. */
  public static Verdict judge(Scan scan, Configuration configuration, Comparison comparison) {
    return new Gate(scan, configuration, comparison).judge();
  }

  private Verdict judge() {
    Requirements.check(scan, configuration.policy(), notes);
    var suppressions = new Suppressions(scan, configuration, notes);
    Past past = Past.of(comparison, scan, configuration, notes);

    List<Ruling> all = suppressions.apply(faults(past));
    List<Ruling> rulings = accept(all, baselines(past, all));
    if (past.changedSince().isPresent()) {
      rulings = keepChanged(rulings, past.changedSince().get(), Ruling.activeFaults(all));
    }
    Duplication duplication =
        Duplication.of(
            rulings, scan.suite().definitions().size(), configuration.policy().threshold());
    return new Verdict(
        scan,
        rulings.stream().sorted(comparing(ruling -> ruling.finding().primary().span())).toList(),
        duplication,
        failures(rulings, duplication),
        notes.obstacles(),
        notes.remarks());
  }

  private List<Fault> faults(Past past) {
    var faults = new ArrayList<>(scan.analysis().faults());
    Severity rebound = configuration.settings().severities().get(GateRules.REBOUND_STEP.name());
    if (rebound != null && !past.baselines().isEmpty()) {
      faults.addAll(
          ReboundStep.find(past.baselines().getLast().analysis(), scan.analysis(), rebound));
    }
    return faults;
  }

  private List<Baseline> baselines(Past past, List<Ruling> rulings) {
    Path name = comparison.baseline();
    if (name == null) {
      return past.baselines().stream().map(Revision::baseline).toList();
    }
    var file = new BaselineFile(configuration.root(), name);
    if (!comparison.updateBaseline()) {
      return List.of(file.read());
    }
    if (scan.isIncomplete()
        || !notes.obstacles().isEmpty()
        || scan.suite().definitions().isEmpty()) {
      notes.remark(
          name
              + " was NOT written: this run did not see the whole suite, and would drop findings"
              + " that it missed. Mend what is reported, or gate with --baseline-from-ref, which"
              + " needs no file.");
      return List.of();
    }
    List<Fault> faults = Ruling.activeFaults(rulings);
    Baseline baseline = Baseline.of(faults);
    file.write(baseline);
    notes.remark(name + " was written, and accepts " + count(faults.size(), "finding"));
    return List.of(baseline);
  }

  private static List<Ruling> accept(List<Ruling> rulings, List<Baseline> baselines) {
    List<Fault> faults = Ruling.activeFaults(rulings);
    List<Set<Fault>> accepted = baselines.stream().map(one -> one.accepted(faults)).toList();
    return rulings.stream()
        .map(
            ruling ->
                accepted.stream().anyMatch(some -> some.contains(ruling.fault()))
                    ? new Ruling(ruling.fault(), Optional.of("accepted by the baseline"))
                    : ruling)
        .toList();
  }

  // Deleting a definition or a last use causes a finding in a file that nobody touched.
  private static List<Ruling> keepChanged(List<Ruling> rulings, Revision base, List<Fault> faults) {
    Set<Fault> old = base.baseline().accepted(faults);
    return rulings.stream()
        .filter(
            ruling ->
                places(ruling.fault()).map(Span::path).anyMatch(base.changed()::contains)
                    || (ruling.isActive() && !old.contains(ruling.fault())))
        .toList();
  }

  private static Stream<Span> places(Fault fault) {
    return Stream.concat(
        Stream.of(fault.finding().primary().span()),
        fault.definitions().stream().map(StepDefinition::span));
  }

  private List<String> failures(List<Ruling> rulings, Duplication duplication) {
    var failures = new ArrayList<String>();
    if (!duplication.passed()) {
      failures.add(duplication.describe());
    }
    List<String> errors =
        rulings.stream()
            .filter(ruling -> ruling.isActiveError() && !ruling.contributesToThreshold())
            .map(ruling -> ruling.finding().rule())
            .sorted()
            .toList();
    if (!errors.isEmpty()) {
      failures.add(
          count(errors.size(), "error")
              + " from "
              + String.join(", ", errors.stream().distinct().toList()));
    }
    Integer allowed = comparison.newAllowed();
    Set<String> advisory = configuration.policy().advisoryRules();
    long added =
        rulings.stream()
            .filter(ruling -> ruling.isActive() && !advisory.contains(ruling.finding().rule()))
            .count();
    if (allowed != null && added > allowed) {
      failures.add(count(added, "new finding") + ", where --fail-on-new allows " + allowed);
    }
    return failures;
  }
}
