package dev.cukecheck.analyzer.runs;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.source.Workspace;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists where the analyzer and a real run of the same suite disagree. */
public final class Crosscheck {
  private record StepKey(String path, int line, String text) {}

  private final RunInSuite runInSuite;
  private final RecordedPlaces origins;
  private final DefinitionPartners partners;
  private final RecordedRun run;
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Span> reportedSteps = new HashSet<>();
  private final Map<Definition, List<String>> textsByDefinition = new HashMap<>();
  private int stepsCompared;

  private Crosscheck(Workspace workspace, RunInSuite runInSuite) {
    this.runInSuite = runInSuite;
    this.origins = new RecordedPlaces(workspace, runInSuite);
    this.partners = runInSuite.partners();
    this.run = runInSuite.run();
    for (RecordedRun.Feature feature : run.features()) {
      for (RecordedRun.Step step : feature.steps()) {
        step.definitions()
            .forEach(
                definition ->
                    textsByDefinition
                        .computeIfAbsent(definition, _ -> new ArrayList<>())
                        .add(step.text()));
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
    var check = new Crosscheck(workspace, new RunInSuite(workspace, suite, stream));
    check.compare(matches);
    long definitions =
        check.run.definitions().stream().map(Definition::identity).distinct().count();
    return new CrosscheckReport(
        workspace,
        check.findings.stream()
            .sorted(Comparator.comparing(finding -> finding.primary().span()))
            .toList(),
        definitions,
        check.stepsCompared,
        suite.warnings());
  }

  private List<Finding> compare(Matches matches) {
    runInSuite.stale().forEach(this::reportStale);
    var checked = new HashSet<StepDefinition>();
    var gaps = new ArrayList<Gap>();
    for (ScopeMatches scope : matches.scopes()) {
      List<String> paths =
          scope.scope().features().stream()
              .filter(path -> runInSuite.scopeOf(path).filter(scope.scope()::equals).isPresent())
              .toList();
      if (!paths.isEmpty()) {
        scope.scope().glue().gaps().stream()
            .filter(gap -> gap.hidesDefinitionsOf() != null)
            .forEach(gaps::add);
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
    var seen = new HashSet<List<Object>>();
    run.definitions().stream()
        .filter(definition -> seen.add(definition.identity()))
        .forEach(definition -> checkIsAnalyzed(definition, gaps));
    runInSuite.featurePaths().stream()
        .filter(path -> runInSuite.scopeOf(path).isEmpty() && !runInSuite.stepsOf(path).isEmpty())
        .forEach(this::reportUnclaimed);
    return findings;
  }

  private void reportStale(RunInSuite.Stale stale) {
    Span recorded = run.at(stale.feature().streamLine());
    Finding finding =
        finding(
            "stale-feature",
            Severity.ERROR,
            stale.cause() + ", so its steps were not compared",
            stale.path().map(path -> Span.ofLine(path, 1)).orElse(recorded));
    findings.add(
        (stale.path().isPresent() ? finding.withRelated(recorded, "the text that ran") : finding)
            .withHelp("Record the run again."));
  }

  private void reportUnclaimed(String path) {
    findings.add(
        finding(
                "feature-only-in-run",
                Severity.ERROR,
                "the run had this feature, but the analyzer gives it to no such runner",
                Span.ofLine(path, 1))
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
    findings.add(
        definition.isConditional()
            ? finding(
                "definition-only-in-analysis",
                Severity.WARNING,
                message + "; it is registered under a condition",
                definition.span())
            : finding("definition-only-in-analysis", Severity.ERROR, message, definition.span())
                .withHelp(
                    "If the run is current, its runner does not load this: check --definitions."));
  }

  private void checkIsAnalyzed(Definition definition, List<Gap> gaps) {
    Optional<StepDefinition> partner = partners.partnerOf(definition);
    if (partner.filter(known -> known.pattern().isKnown()).isPresent()) {
      return;
    }
    String text = definition.pattern().text().display();
    Span span = origins.spanOf(definition.origin(), text, definition.streamLine());
    Optional<Span> admitted =
        partner
            .map(StepDefinition::span)
            .or(() -> gapThatCouldHide(definition, gaps).map(Gap::span));
    String message = "the run has " + quote(definition.pattern()) + ", but the analyzer does not";
    findings.add(
        admitted.isPresent()
            ? finding("definition-only-in-run", Severity.WARNING, message + ", and says so", span)
                .withRelated(admitted.get(), "the gap")
                .withHelp("`analyze --messages` closes this gap.")
            : finding("definition-only-in-run", Severity.ERROR, message, span)
                .withRelated(run.at(definition.streamLine()), "published here")
                .withHelp("If the run is current, select its file with --definitions."));
  }

  /** A gap says which step texts it hides, so the texts that the run gave to it are tried too. */
  private Optional<Gap> gapThatCouldHide(Definition definition, List<Gap> gaps) {
    List<String> texts =
        Stream.concat(
                Stream.of(definition.pattern().text().display().replaceAll("^\\^|\\$$", "")),
                textsByDefinition.getOrDefault(definition, List.of()).stream())
            .toList();
    return gaps.stream()
        .filter(gap -> texts.stream().anyMatch(requireNonNull(gap.hidesDefinitionsOf())::couldBe))
        .findFirst();
  }

  private void compareSteps(ScopeMatches scope, List<String> paths) {
    Map<StepKey, List<Binding>> bindings =
        scope.bindings().stream()
            .collect(
                Collectors.groupingBy(
                    binding ->
                        new StepKey(
                            binding.step().span().path(),
                            binding.step().span().line(),
                            binding.step().text())));
    for (String path : paths) {
      for (RecordedRun.Step step : runInSuite.stepsOf(path)) {
        stepsCompared++;
        bindings.getOrDefault(new StepKey(path, step.line(), step.text()), List.of()).stream()
            .filter(binding -> binding.step().tags().containsAll(step.tags()))
            .min(Comparator.comparingInt(binding -> binding.step().tags().size()))
            .ifPresentOrElse(
                binding -> compareStep(step, binding, scope), () -> reportUnknownStep(step, path));
      }
    }
  }

  private void reportUnknownStep(RecordedRun.Step step, String path) {
    Span span = Span.ofLine(path, Math.max(1, step.line()));
    if (reportedSteps.add(span)) {
      findings.add(
          finding(
                  "step-only-in-run",
                  Severity.ERROR,
                  "the run has the step `" + step.text() + "` here, but the analyzer does not",
                  span)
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
              && theirs.stream()
                  .allMatch(
                      definition -> ours.contains(definition) || possible.contains(definition));
    }
    if (!agree && reportedSteps.add(binding.step().span())) {
      String ran = step.ambiguous() && theirs.isEmpty() ? "several definitions" : describe(theirs);
      Finding finding =
          finding(
              "step-bound-differently",
              Severity.ERROR,
              "the run binds `%s` to %s, the analyzer to %s"
                  .formatted(step.text(), ran, describe(ours)),
              binding.step().span());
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
            .collect(Collectors.joining(" and "));
  }

  private static String quote(StepPattern pattern) {
    return "`" + pattern.display() + "`";
  }

  private static Finding finding(String kind, Severity severity, String message, Span span) {
    return Finding.of(kind, severity, message, new Label(span, ""));
  }
}
