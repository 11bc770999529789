package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.baseline.BaselineFile;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a scan's findings through suppressions, baselines and the threshold to a verdict. */
public final class Gate {
  private final Scan scan;
  private final Configuration configuration;
  private final Comparison comparison;
  private final RunMessages messages = new RunMessages();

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
    InputChecks.check(scan, configuration.policy(), messages);
    var suppressions = new Suppressions(scan, configuration, messages);
    BaseRevisions bases = BaseRevisions.of(comparison, scan, configuration, messages);

    List<JudgedFault> all = suppressions.apply(faults(bases));
    List<JudgedFault> kept = bases.changedSince().map(base -> keepChanged(all, base)).orElse(all);
    List<JudgedFault> judgedFaults =
        accept(kept, JudgedFault.activeFaults(all), baselines(bases, all));
    Duplication duplication =
        Duplication.of(
            judgedFaults, scan.suite().definitions().size(), configuration.policy().threshold());
    List<String> failures = failures(judgedFaults, duplication);
    messages.settleDoubts(!failures.isEmpty());
    return new Verdict(
        scan,
        judgedFaults.stream()
            .sorted(comparing(judged -> judged.finding().primary().span()))
            .toList(),
        scan.analysis().unconfirmed().stream()
            .map(fault -> new JudgedFault(fault, Optional.empty()))
            .toList(),
        false,
        Map.of(),
        duplication,
        failures,
        messages.obstacles(),
        messages.remarks());
  }

  private List<Fault> faults(BaseRevisions bases) {
    var faults = new ArrayList<>(scan.analysis().faults());
    Severity rebound = configuration.settings().severities().get(GateRules.REBOUND_STEP.name());
    if (rebound != null && !bases.baselines().isEmpty()) {
      faults.addAll(
          ReboundStep.find(bases.baselines().getLast().analysis(), scan.analysis(), rebound));
    }
    return faults;
  }

  private List<Baseline> baselines(BaseRevisions bases, List<JudgedFault> judgedFaults) {
    Path name = comparison.baseline();
    if (name == null) {
      return bases.baselines().stream().map(Revision::baseline).toList();
    }
    var file = new BaselineFile(configuration.root(), name);
    if (!comparison.updateBaseline()) {
      return List.of(file.read());
    }
    Optional<String> hindrance = hindranceToUpdate();
    if (hindrance.isPresent()) {
      messages.remark(
          name + " was NOT written, since it would lack what this run missed: " + hindrance.get());
      return List.of();
    }

    List<Fault> faults = JudgedFault.activeFaults(judgedFaults);
    Baseline baseline = Baseline.of(faults);
    file.write(baseline);
    messages.remark(name + " was written, and accepts " + count(faults.size(), "finding"));
    return List.of(baseline);
  }

  private Optional<String> hindranceToUpdate() {
    if (!messages.obstacles().isEmpty()) {
      return Optional.of("mend the errors first");
    }
    List<Gap> gaps = scan.analysis().gaps();
    if (!gaps.isEmpty()) {
      return Optional.of(
          """
        it has %s
        Mend each gap as the report says, or compare with Git's history, which needs no file \
        and allows gaps. In place of both baseline flags, give:
        --baseline-from-ref origin/main --fail-on-new"""
              .formatted(InputChecks.describe(gaps, "gap")));
    }
    return scan.suite().definitions().isEmpty()
        ? Optional.of("it found no definitions")
        : Optional.empty();
  }

  private static List<JudgedFault> accept(
      List<JudgedFault> judgedFaults, List<Fault> faults, List<Baseline> baselines) {
    if (baselines.isEmpty()) {
      return judgedFaults;
    }
    var added = baselines.getFirst().newAmong(faults);
    baselines.stream()
        .skip(1)
        .forEach(one -> added.keySet().retainAll(one.newAmong(faults).keySet()));
    return judgedFaults.stream()
        .map(
            judged ->
                judged.isActive() ? ruleOn(judged.fault(), added.get(judged.fault())) : judged)
        .toList();
  }

  private static JudgedFault ruleOn(Fault fault, @Nullable List<StepDefinition> newcomers) {
    if (newcomers == null) {
      return new JudgedFault(fault, Optional.of("accepted by the baseline"));
    }
    Finding finding = fault.finding();
    if (!newcomers.isEmpty()) {
      String places = newcomers.stream().map(one -> one.span().place()).collect(joining(", "));
      finding = finding.withHelp("New in this group: " + places + ". " + finding.help());
    }
    return new JudgedFault(fault.withFinding(finding), Optional.empty());
  }

  // Deleting a definition or a last use causes a finding in a file that nobody touched.
  private static List<JudgedFault> keepChanged(List<JudgedFault> judgedFaults, Revision base) {
    Set<Fault> added = base.baseline().newAmong(JudgedFault.activeFaults(judgedFaults)).keySet();
    return judgedFaults.stream()
        .filter(
            judged ->
                places(judged.fault()).map(Span::path).anyMatch(base.changed()::contains)
                    || added.contains(judged.fault()))
        .toList();
  }

  private static Stream<Span> places(Fault fault) {
    return Stream.concat(
        Stream.of(fault.finding().primary().span()),
        fault.definitions().stream().map(StepDefinition::span));
  }

  private List<String> failures(List<JudgedFault> judgedFaults, Duplication duplication) {
    var failures = new ArrayList<String>();
    if (!duplication.passed()) {
      failures.add(duplication.describe());
    }
    List<String> errors =
        judgedFaults.stream()
            .filter(judged -> judged.isActiveError() && !judged.contributesToThreshold())
            .map(judged -> judged.finding().rule())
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
        judgedFaults.stream()
            .filter(judged -> judged.isActive() && !advisory.contains(judged.finding().rule()))
            .count();
    if (allowed != null && added > allowed) {
      failures.add(count(added, "new finding") + ", where --fail-on-new allows " + allowed);
    }
    return failures;
  }
}
