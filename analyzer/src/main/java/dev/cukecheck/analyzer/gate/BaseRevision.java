package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.baseline.BaselineDiff;
import dev.cukecheck.analyzer.gate.baseline.GapEntry;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Rule;
import dev.cukecheck.analyzer.rules.Rules;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A commit that today's suite is compared with, read under today's configuration. Its rules are run
 * only where today's findings call for them.
 */
final class BaseRevision {
  private final Scan then;
  private final Scan today;
  private final Configuration configuration;
  private final Map<Set<String>, Baseline> baselinesByRules = new HashMap<>();
  private final Map<String, Boolean> changed = new HashMap<>();
  private @Nullable DefinitionChanges definitionChanges;
  private @Nullable Map<String, String> formerFeaturePaths;

  /** Only the matches of {@code then} are used, so no rule need have been run on it. */
  BaseRevision(Scan then, Scan today, Configuration configuration) {
    this.then = then;
    this.today = today;
    this.configuration = configuration;
  }

  Matches matches() {
    return then.analysis().matches();
  }

  /** Whether the file was added, edited or deleted since. */
  boolean hasChanged(String path) {
    return changed.computeIfAbsent(path, _ -> !content(then, path).equals(content(today, path)));
  }

  boolean hasAnyChanged() {
    return Stream.of(then.suite().census(), today.suite().census())
        .flatMap(one -> Stream.concat(one.definitionFiles().stream(), one.featureFiles().stream()))
        .anyMatch(this::hasChanged);
  }

  DefinitionChanges definitionChanges() {
    if (definitionChanges == null) {
      definitionChanges =
          new DefinitionChanges(then.suite().definitions(), today.suite().definitions());
    }
    return definitionChanges;
  }

  /** For each renamed feature, by today's path, its earlier one. */
  Map<String, String> formerFeaturePaths() {
    if (formerFeaturePaths == null) {
      formerFeaturePaths = FeatureRenames.formerPaths(then.suite(), today.suite());
    }
    return formerFeaturePaths;
  }

  /** Compares the gaps that reading and matching left, which needs no rule. */
  BaselineDiff diffOfGaps() {
    List<Gap> gaps = today.analysis().matches().gaps();
    return diff(new BaselineDiff.Current(today.suite(), List.of(), gaps, List.of()));
  }

  BaselineDiff diff(BaselineDiff.Current all) {
    BaselineDiff.Current current = new OldAdvice(this, today.analysis().matches()).leaveOut(all);
    Set<String> rules =
        current.faults().stream().map(fault -> fault.finding().rule()).collect(toSet());
    // Any rule may have made a gap, or have put a suppression to use.
    if (rules.contains(GateRules.UNUSED_SUPPRESSION.name())
        || !Set.copyOf(today.analysis().matches().gaps()).containsAll(current.gaps())) {
      rules = configuration.settings().severities().keySet();
    }
    return new BaselineDiff(baselinesByRules.computeIfAbsent(rules, this::baseline), current);
  }

  /** Says what may make an old finding look new; {@code strict} rejects any such thing. */
  void explainLimits(String ref, boolean strict, RunMessages messages) {
    String consequence = "old findings may be reported as new: `" + ref + "` has ";
    List<String> errors = then.suite().errors();
    if (!errors.isEmpty()) {
      String message =
          consequence + count(errors.size(), "error") + ", such as " + errors.getFirst();
      if (strict) {
        messages.obstacle(message);
      } else {
        messages.obstacleIfFailing(message);
      }
    } else {
      List<GapEntry> closed = diffOfGaps().closedGaps();
      if (!closed.isEmpty()) {
        GapEntry first = closed.getFirst();
        messages.add(
            strict,
            "%s%s, the first in %s: %s"
                .formatted(
                    consequence, count(closed.size(), "further gap"), first.file(), first.cause()));
      }
    }

    if (then.suite().definitions().isEmpty()) {
      messages.remark(
          "`" + ref + "` has no step definitions under this root: every finding is new");
    }
    if (InputChecks.hasSteps(then.suite())) {
      InputChecks.requireFeaturesAsIn(
          "`" + ref + "`", today.suite(), configuration.policy(), messages);
    }
  }

  /** A message for each suite that has stopped running since, though files of it are left. */
  List<String> abandonedSuites() {
    return AbandonedSuites.find(then.suite(), today, this::formerFeaturePaths);
  }

  /** Whether a comment that may have suppressed a finding could be gone from the file. */
  boolean mayHaveLostDirective(String path) {
    return hasChanged(path) && InlineDirectives.mayHaveAny(then.text(path).orElse(""));
  }

  private Baseline baseline(Set<String> rules) {
    if (rules.isEmpty()) {
      return Baseline.of(List.of(), matches().gaps());
    }
    List<Rule> needed =
        Rules.all().stream().filter(rule -> rules.contains(rule.info().name())).toList();
    Analysis analysis = Rules.run(needed, then.analysis().context());
    // What was wrong with its comments is past mending, and goes unsaid.
    var suppressions = new Suppressions(then, configuration, new RunMessages());
    var acknowledgements = new Acknowledgements(analysis, configuration.policy());
    List<JudgedFault> judged =
        suppressions.apply(acknowledgements.faults(), acknowledgements.stale());
    return Baseline.of(JudgedFault.activeFaults(judged), analysis.gaps());
  }

  // A checkout may have converted the line ends that Git stores.
  private static Optional<String> content(Scan scan, String path) {
    return scan.text(path).map(text -> text.replace("\r\n", "\n"));
  }
}
