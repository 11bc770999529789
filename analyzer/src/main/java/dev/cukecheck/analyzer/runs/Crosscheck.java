package dev.cukecheck.analyzer.runs;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lists where the analyzer and a real run of the same suite disagree. */
public final class Crosscheck {
  private record StepKey(String path, int line, String text) {
    static StepKey of(FeatureStep step) {
      return new StepKey(step.span().path(), step.span().line(), step.text());
    }
  }

  private final RunInSuite runInSuite;

  private final DefinitionPartners partners;
  private final RecordedRun run;
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Span> reportedSteps = new HashSet<>();
  private final Map<Definition, List<String>> textsByDefinition = new HashMap<>();
  private int stepsCompared;

  private Crosscheck(RunInSuite runInSuite) {
    this.runInSuite = runInSuite;
    this.partners = runInSuite.partners();
    this.run = runInSuite.run();
    for (RecordedRun.Step step : run.steps().toList()) {
      for (Definition definition : step.definitions()) {
        textsByDefinition.computeIfAbsent(definition, _ -> new ArrayList<>()).add(step.text());
      }
    }
  }

  /** Throws {@link CannotCheckException} if either side is unreadable, or they share nothing. */
  public static CrosscheckReport of(Workspace workspace, Matches matches, Path stream) {
    Suite suite = matches.suite();
    if (!suite.errors().isEmpty()) {
      throw new CannotCheckException(String.join("\n", suite.errors()));
    }
    if (suite.isAbsent()) {
      throw new CannotCheckException(
          suite.whyUnread().orElse("no step definitions were found under " + workspace.root())
              + "; try --definitions, or `analyze --messages` for a language that is not read");
    }
    var check = new Crosscheck(new RunInSuite(workspace, suite, stream));
    check.compare(matches);
    check.findings.sort(comparing(finding -> finding.primary().span()));
    int definitions = check.run.withoutCopies().size();
    return new CrosscheckReport(
        workspace, List.copyOf(check.findings), definitions, check.stepsCompared, suite.warnings());
  }

  private void compare(Matches matches) {
    runInSuite.stale().forEach(this::reportStale);
    var checked = new HashSet<StepDefinition>();
    var gaps = new ArrayList<Gap>();
    for (ScopeMatches scope : matches.scopes()) {
      List<String> paths = runInSuite.featuresOf(scope.scope());
      if (!paths.isEmpty()) {
        gaps.addAll(scope.scope().missingSteps());
        compareSteps(scope, paths);
        // A runner that loads glue for each feature publishes none for a feature that it skips.
        if (matches.scopes().size() == 1
            || paths.stream().anyMatch(path -> !runInSuite.stepsOf(path).isEmpty())) {
          scope.scope().glue().definitions().stream()
              .filter(checked::add)
              .forEach(definition -> checkIsInRun(definition, scope));
        }
      }
    }
    run.withoutCopies().forEach(definition -> checkIsAnalyzed(definition, gaps));
    runInSuite.unclaimed().stream()
        .filter(path -> !runInSuite.stepsOf(path).isEmpty())
        .forEach(this::reportUnclaimed);
  }

  private void reportStale(RunInSuite.Stale stale) {
    String message = stale.cause() + ", so its steps were not compared";
    Finding finding =
        error("stale-feature", message, stale.span()).withHelp("Record the run again.");
    boolean isGone = stale.span().equals(stale.recorded());
    findings.add(isGone ? finding : finding.withRelated(stale.recorded(), "the text that ran"));
  }

  private void reportUnclaimed(String path) {
    String message = "the run had this feature, but the analyzer gives it to no such runner";
    findings.add(
        error("feature-only-in-run", message, Span.ofLine(path, 1))
            .withHelp("Select it with --features, and its definitions with --definitions."));
  }

  private void checkIsInRun(StepDefinition definition, ScopeMatches scope) {
    // Runners don't publish a definition whose parameter type is undefined.
    if (partners.isInRun(definition)
        || !definition.pattern().isKnown()
        || scope.matcherOf(definition) instanceof StepMatcher.UndefinedTypes) {
      return;
    }
    String message = "the analyzer has " + quote(definition.pattern()) + ", but the run does not";
    Finding error = error("definition-only-in-analysis", message, definition.span());
    findings.add(
        definition.isConditional()
            ? asWarning(error, "; it is registered under a condition")
            : error.withHelp(
                "If the run is current, its runner does not load this: check --definitions."));
  }

  private void checkIsAnalyzed(Definition definition, List<Gap> gaps) {
    if (partners.readAs(definition).isPresent()) {
      return;
    }
    Span span = runInSuite.places().spanOf(definition);
    Optional<Span> admitted =
        partners
            .partnerOf(definition)
            .map(StepDefinition::span)
            .or(() -> gapThatCouldHide(definition, gaps).map(Gap::span));
    String message = "the run has " + quote(definition.pattern()) + ", but the analyzer does not";
    Finding error = error("definition-only-in-run", message, span);
    findings.add(
        admitted.isPresent()
            ? asWarning(error, ", and says so")
                .withRelated(admitted.get(), "the gap")
                .withHelp("`analyze --messages` closes this gap.")
            : error
                .withRelated(run.at(definition.streamLine()), "published here")
                .withHelp("If the run is current, select its file with --definitions."));
  }

  /** A gap says which step texts it hides, so the texts that the run gave to it are tried too. */
  private Optional<Gap> gapThatCouldHide(Definition definition, List<Gap> gaps) {
    var texts = new ArrayList<>(textsByDefinition.getOrDefault(definition, List.of()));
    texts.add(definition.pattern().text().display().replaceAll("^\\^|\\$$", ""));
    return gaps.stream()
        .filter(gap -> texts.stream().anyMatch(requireNonNull(gap.hidesDefinitionsOf())::couldBe))
        .findFirst();
  }

  private void compareSteps(ScopeMatches scope, List<String> paths) {
    Map<StepKey, List<Binding>> bindings =
        scope.bindings().stream().collect(groupingBy(binding -> StepKey.of(binding.step())));
    for (String path : paths) {
      for (RecordedRun.Step step : runInSuite.stepsOf(path)) {
        stepsCompared++;
        bindings.getOrDefault(new StepKey(path, step.line(), step.text()), List.of()).stream()
            .filter(binding -> binding.step().tags().containsAll(step.tags()))
            .min(comparingInt(binding -> binding.step().tags().size()))
            .ifPresentOrElse(
                binding -> compareStep(step, binding, scope), () -> reportUnknownStep(step, path));
      }
    }
  }

  private void reportUnknownStep(RecordedRun.Step step, String path) {
    Span span = Span.ofLine(path, Math.max(1, step.line()));
    if (reportedSteps.add(span)) {
      String message = "the run has the step `" + step.text() + "` here, but the analyzer does not";
      findings.add(
          error("step-only-in-run", message, span)
              .withRelated(run.at(step.streamLine()), "its test case"));
    }
  }

  /** Definitions that only one side has are reported by themselves, and left out here. */
  private void compareStep(RecordedRun.Step step, Binding binding, ScopeMatches scope) {
    List<StepDefinition> matching = binding.outcome().matching();
    List<StepDefinition> ours = matching.stream().filter(partners::isInRun).toList();
    List<StepDefinition> theirs =
        step.definitions().stream()
            .flatMap(definition -> partners.partnerOf(definition).stream())
            .toList();
    List<StepDefinition> possible = binding.outcome().possible();
    boolean agree;
    if (step.ambiguous() && step.definitions().isEmpty()) {
      agree =
          matching.size() + possible.size() > 1
              || run.definitions().stream()
                  .anyMatch(definition -> partners.partnerOf(definition).isEmpty());
    } else {
      boolean takesOne =
          scope.scope().runner().policy().choice() == MatchPolicy.Choice.LOAD_ORDER
              && !step.definitions().isEmpty();
      agree =
          (takesOne || theirs.containsAll(ours))
              && theirs.stream().allMatch(one -> ours.contains(one) || possible.contains(one));
    }
    if (!agree && reportedSteps.add(binding.step().span())) {
      String ran = step.ambiguous() && theirs.isEmpty() ? "several definitions" : describe(theirs);
      String message =
          "the run binds `%s` to %s, the analyzer to %s"
              .formatted(step.text(), ran, describe(ours));
      Finding finding = error("step-bound-differently", message, binding.step().span());
      for (StepDefinition definition :
          Stream.concat(theirs.stream(), ours.stream()).distinct().toList()) {
        String side =
            !ours.contains(definition)
                ? "only in the run"
                : theirs.contains(definition) ? "in both" : "only in the analysis";
        finding = finding.withRelated(definition.span(), side);
      }
      findings.add(finding.withRelated(run.at(step.streamLine()), "its test case"));
    }
  }

  private static String describe(List<StepDefinition> definitions) {
    return definitions.isEmpty()
        ? "no definition"
        : definitions.stream()
            .map(definition -> quote(definition.pattern()))
            .collect(joining(" and "));
  }

  private static String quote(StepPattern pattern) {
    return "`" + pattern.display() + "`";
  }

  private static Finding error(String kind, String message, Span span) {
    return Finding.of(kind, Severity.ERROR, message, new Label(span, ""));
  }

  /** For a difference of which the analyzer had said that it can't know. */
  private static Finding asWarning(Finding error, String why) {
    return error.withSeverity(Severity.WARNING).withMessage(error.message() + why);
  }
}
