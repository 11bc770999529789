package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatcher;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.features.ParsedFeature;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of the features and scenarios that the user's settings or the runner leave out. A
 * definition that only they use is reported as unused, but editing it would break them.
 */
final class LeftOutFeatures {
  private final AnalyzedFiles sources;

  /** For each text, where it stands and why it is left out. */
  private final Map<String, String> steps = new LinkedHashMap<>();

  private @Nullable Map<String, String> idleSteps;

  LeftOutFeatures(AnalyzedFiles sources) {
    this.sources = sources;
    Workspace workspace = sources.workspace;
    workspace.files().forEach(this::read);
    for (Skipped skipped : workspace.skipped()) {
      if (skipped.isDeliberate()) {
        readBelow(skipped.path());
      }
    }
    addUnboundScenarios();
  }

  private void addUnboundScenarios() {
    var unbound = new LinkedHashSet<FeatureStep>();
    var bound = new HashSet<FeatureStep>();
    for (Scope scope : sources.suite.scopes()) {
      if (!scope.runner().binding().equals(Runner.ScenarioBinding.ALL)) {
        for (String path : scope.features()) {
          Feature feature = sources.suite.features().get(path);
          if (feature != null) {
            unbound.addAll(feature.steps());
            scope.runner().stepsOf(feature).forEach(bound::add);
          }
        }
      }
    }
    unbound.removeAll(bound);
    unbound.forEach(
        step ->
            steps.putIfAbsent(
                step.text(), step.span().place() + ": this scenario is bound by no test"));
  }

  private void readBelow(String path) {
    if (!sources.workspace.isDirectory(path)) {
      read(path);
    } else if (!RootPaths.isInstalled(path + "/")) {
      try {
        new TreeMap<>(sources.workspace.tree().list(path))
            .forEach(
                (name, kind) -> {
                  if (kind != FileTree.Kind.LINK) {
                    readBelow(path + "/" + name);
                  }
                });
      } catch (IOException _) {
        // What is left out need not be readable.
      }
    }
  }

  private void read(String path) {
    if (Workspace.isNamedLikeFeature(path) && !sources.suite.features().containsKey(path)) {
      parse(path, Scope.DEFAULT_LANGUAGE, GherkinVariant.STANDARD).stream()
          .flatMap(parsed -> parsed.pickles().stream())
          .flatMap(pickle -> pickle.getSteps().stream())
          .forEach(
              step ->
                  steps.putIfAbsent(
                      step.getText(), path + ": this feature is left out of the analysis"));
    }
  }

  private Optional<ParsedFeature> parse(String path, String language, GherkinVariant gherkin) {
    return sources.workspace.whyUnreadable(path).isPresent()
        ? Optional.empty()
        : Optional.of(Pickles.parse(gherkin, path, sources.workspace.featureText(path), language));
  }

  /** The steps of outlines without rows, and of backgrounds without scenarios, by their place. */
  private Map<String, String> idleSteps() {
    if (idleSteps == null) {
      var idle = new LinkedHashMap<String, String>();
      sources.suite.forEachFeature(
          (feature, gherkin) -> idle.putAll(idleStepsOf(feature, gherkin)));
      idleSteps = idle;
    }
    return idleSteps;
  }

  private Map<String, String> idleStepsOf(Feature feature, GherkinVariant gherkin) {
    var idle = new LinkedHashMap<String, String>();
    for (ParsedFeature parsed :
        parse(feature.path(), feature.language(), gherkin).stream().toList()) {
      Set<String> run =
          parsed.pickles().stream()
              .flatMap(pickle -> pickle.getSteps().stream())
              .flatMap(step -> step.getAstNodeIds().stream())
              .collect(Collectors.toSet());
      parsed.document().stream()
          .flatMap(document -> Pickles.sections(document).stream())
          .flatMap(section -> section.steps().stream())
          .filter(step -> !run.contains(step.getId()))
          .forEach(
              step ->
                  idle.put(
                      UseRewriter.PLACEHOLDER.matcher(step.getText()).replaceAll("1"),
                      feature.path() + ":" + step.getLocation().getLine()));
    }
    return idle;
  }

  /** Refuses a plan after which one of these steps would lose its definition. */
  void check(Plan plan, List<StepDefinition> standIns) {
    lostStep(steps, plan, standIns)
        .ifPresent(
            text -> {
              throw new Refusal("%s, and has the step `%s`".formatted(steps.get(text), text));
            });
    // Such a step keeps no definition in use, but it must not miss a new wording.
    if (!plan.reworded.isEmpty()) {
      lostStep(idleSteps(), plan, standIns)
          .ifPresent(
              text -> {
                throw new Refusal(
                    idleSteps().get(text) + ": no scenario runs this step yet; reword it first");
              });
    }
  }

  private static Optional<String> lostStep(
      Map<String, String> steps, Plan plan, List<StepDefinition> standIns) {
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    Matches matches = plan.sources.matches;
    return Stream.concat(plan.deleted.stream(), plan.reworded.keySet().stream())
        .flatMap(
            definition -> {
              ScopeMatcher scope =
                  matches.scopes().get(matches.scopesOf(definition).first()).matcher();
              List<StepMatcher> heirs =
                  Stream.concat(
                          standIns.stream().map(StepDefinition::pattern),
                          plan.reworded.values().stream())
                      .map(scope::matcherOf)
                      .toList();
              StepMatcher matcher = scope.matcherOf(definition.pattern());
              return steps.keySet().stream()
                  .filter(text -> matches(matcher, text))
                  .filter(text -> heirs.stream().noneMatch(heir -> matches(heir, text)));
            })
        .findFirst();
  }

  private static boolean matches(StepMatcher matcher, String text) {
    return matcher instanceof StepMatcher.Exact exact && exact.matches(text);
  }
}
