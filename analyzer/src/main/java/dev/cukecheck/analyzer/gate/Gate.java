package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.gate.baseline.BaselineDiff;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes a scan's findings through suppressions, baselines and the threshold to a verdict. */
public final class Gate {
  private final Scan scan;
  private final Configuration configuration;
  private final Policy policy;
  private final Comparison comparison;
  private final RunMessages messages = new RunMessages();
  private final Acknowledgements acknowledgements;
  private final Suppressions suppressions;
  private final List<BaseRevision> baselines;
  private final Optional<BaseRevision> mergeBase;
  private final Optional<BrokenSteps> brokenSteps;

  private Gate(
      Scan scan, Configuration configuration, Comparison comparison, BaseRevisions revisions) {
    this.scan = scan;
    this.configuration = configuration;
    policy = configuration.policy();
    this.comparison = comparison;
    acknowledgements = new Acknowledgements(scan.analysis(), policy);
    InputChecks.check(scan, configuration, acknowledgements.openGaps(), messages);
    suppressions = new Suppressions(scan, configuration, messages);

    String baselineRef = comparison.baselineRef();
    baselines = baselineRef == null ? List.of() : revisions.baselines(baselineRef, messages);
    mergeBase =
        Optional.ofNullable(comparison.changedSince())
            .map(ref -> revisions.mergeBase(ref, messages));
    Optional<BaseRevision> start =
        baselines.isEmpty() ? mergeBase : Optional.of(baselines.getLast());
    brokenSteps = start.map(base -> new BrokenSteps(base, scan.analysis()));
    // An obstacle that stands already may be this same loss, seen without the base.
    if (policy.expectsFeatures() && messages.obstacles().isEmpty()) {
      start.ifPresent(base -> base.abandonedSuites().forEach(messages::obstacle));
    }
  }

  /** The only file that this may write is the baseline, when the comparison asks for that. */
  public static Verdict judge(Scan scan, Configuration configuration, Comparison comparison) {
    return judge(scan.workspace(), () -> scan, () -> scan, configuration, comparison);
  }

  /**
   * The same, while the scan has yet to be made, so that a revision is read in the meantime.
   *
   * @param matched gives the scan before any rule has run
   * @param whole gives the scan with its findings
   */
  public static Verdict judge(
      Workspace files,
      Supplier<Scan> matched,
      Supplier<Scan> whole,
      Configuration configuration,
      Comparison comparison) {
    try (var revisions = new BaseRevisions(files, matched, configuration)) {
      Scan scan =
          comparison.needsHistory()
              ? WorkerPool.alongside(whole, () -> revisions.readAhead(comparison))
              : whole.get();
      return new Gate(scan, configuration, comparison, revisions).judge();
    }
  }

  private Verdict judge() {
    List<JudgedFault> all = suppressions.apply(faults(), acknowledgements.stale());
    List<Fault> active = JudgedFault.activeFaults(all);
    var current =
        new BaselineDiff.Current(
            scan.suite(),
            active.stream().filter(fault -> !isBroken(fault)).toList(),
            acknowledgements.openGaps(),
            suppressions.excusedLinks(active));
    Optional<Additions> toBaseline =
        additionsToBaseline(current).map(one -> one.with(this::isBroken));
    Optional<Additions> toMergeBase =
        mergeBase.map(base -> Additions.toRevisions(List.of(base), current).with(this::isBroken));

    // Deleting a definition or a last use causes a finding in a file that nobody touched.
    List<JudgedFault> judged =
        all.stream()
            .filter(
                one ->
                    toMergeBase
                        .map(added -> added.includes(one.fault()) || isInChangedFile(one.fault()))
                        .orElse(true))
            .map(one -> toBaseline.map(added -> added.judge(one)).orElse(one))
            .sorted(comparing(one -> one.finding().primary().span()))
            .toList();
    return verdict(judged, toBaseline, toBaseline.or(() -> toMergeBase));
  }

  /** The faults of the analysis, and those that only a base revision can show. */
  private List<Fault> faults() {
    List<Fault> found = acknowledgements.faults();
    var faults = new ArrayList<>(brokenSteps.map(steps -> steps.confirm(found)).orElse(found));
    Severity rebound = configuration.judgedRules().get(GateRules.REBOUND_STEP.name());
    if (rebound != null && !baselines.isEmpty()) {
      faults.addAll(ReboundStep.find(baselines.getLast(), scan.analysis(), rebound));
    }
    return faults;
  }

  private boolean isBroken(Fault fault) {
    return brokenSteps.isPresent() && brokenSteps.get().includes(fault);
  }

  private boolean isInChangedFile(Fault fault) {
    return Suppressions.places(fault).map(Span::path).anyMatch(mergeBase.orElseThrow()::hasChanged);
  }

  private Optional<Additions> additionsToBaseline(BaselineDiff.Current current) {
    Path name = comparison.baseline();
    if (name == null) {
      return baselines.isEmpty()
          ? Optional.empty()
          : Optional.of(Additions.toRevisions(baselines, current));
    }
    var stored = new StoredBaseline(name, configuration, current, messages);
    return switch (comparison.edit()) {
      case UPDATE -> stored.update();
      case PRUNE -> Optional.of(stored.compare(true));
      case NONE -> Optional.of(stored.compare(false));
    };
  }

  private Verdict verdict(
      List<JudgedFault> judged, Optional<Additions> toBaseline, Optional<Additions> additions) {
    List<JudgedFault> confirmed = judged.stream().filter(one -> one.fault().isConfirmed()).toList();
    List<Gap> newGaps = additions.map(Additions::gaps).orElse(List.of());
    Duplication duplication =
        Duplication.of(confirmed, scan.suite().definitions().size(), policy.threshold());

    var failures = new ArrayList<String>();
    if (!duplication.passed()) {
      failures.add(duplication.describe());
    }
    errors(confirmed).ifPresent(failures::add);
    additions.flatMap(added -> breakingGaps(added, judged)).ifPresent(failures::add);
    // What a baseline lets through is new; --changed-since also keeps old findings.
    Predicate<Fault> isNew =
        fault ->
            toBaseline.isPresent() || (additions.isPresent() && additions.get().includes(fault));
    tooManyNew(JudgedFault.activeFaults(confirmed).stream().filter(isNew), newGaps)
        .ifPresent(failures::add);
    messages.settle(!failures.isEmpty());
    return new Verdict(
        scan,
        confirmed,
        judged.stream().filter(one -> !one.fault().isConfirmed()).toList(),
        policy.showUnconfirmed() || additions.map(Additions::knowsUnconfirmed).orElse(false),
        acknowledgements.reasons(),
        newGaps,
        duplication,
        failures,
        messages.obstacles(),
        messages.remarks());
  }

  private static Optional<String> errors(List<JudgedFault> confirmed) {
    List<String> rules =
        confirmed.stream()
            .filter(one -> one.isActiveError() && !one.contributesToThreshold())
            .map(one -> one.finding().rule())
            .toList();
    return rules.isEmpty()
        ? Optional.empty()
        : Optional.of(
            count(rules.size(), "error") + " from " + String.join(", ", new TreeSet<>(rules)));
  }

  /** A new gap fails a run by itself if it is a syntax error, or took a definition from a step. */
  private Optional<String> breakingGaps(Additions added, List<JudgedFault> judged) {
    Set<Gap> breaking = added.syntaxErrors().collect(toCollection(HashSet::new));
    brokenSteps.ifPresent(
        steps ->
            judged.stream()
                .filter(JudgedFault::isActiveError)
                .forEach(one -> breaking.addAll(steps.gapsBehindLoss(one.fault()))));
    List<Gap> gaps = added.gaps().stream().filter(breaking::contains).toList();
    if (gaps.isEmpty() || policy.fromCukeDedup()) {
      return Optional.empty();
    }
    Gap first = gaps.getFirst();
    return Optional.of(
        "%s at %s%s (mend it, or list it under `acknowledgedGaps` if the suite still runs)"
            .formatted(
                first.kind() == Gap.Kind.SYNTAX_ERROR
                    ? "a new syntax error"
                    : "steps lost their definition to a new gap",
                first.span().place(),
                gaps.size() > 1 ? " and " + (gaps.size() - 1) + " more" : ""));
  }

  private Optional<String> tooManyNew(Stream<Fault> added, List<Gap> newGaps) {
    Integer allowed = comparison.newAllowed();
    long findings =
        added.filter(fault -> !policy.advisoryRules().contains(fault.finding().rule())).count();
    int gaps = policy.fromCukeDedup() ? 0 : newGaps.size();
    if (allowed == null || findings + gaps <= allowed) {
      return Optional.empty();
    }
    String what =
        Stream.of(count(findings, "new finding"), count(gaps, "new gap"))
            .filter(part -> !part.startsWith("0 "))
            .collect(joining(" and "));
    return Optional.of(what + ", where --fail-on-new allows " + allowed);
  }
}
