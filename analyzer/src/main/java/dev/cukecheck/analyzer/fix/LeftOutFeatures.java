package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatcher;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.features.FeatureParser;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The steps of the features that the user's settings leave out. A definition that only they use is
 * reported as unused, as asked, but editing it would break them.
 */
final class LeftOutFeatures {
  private final Sources sources;

  /** A file for each text. */
  private final Map<String, String> steps = new LinkedHashMap<>();

  LeftOutFeatures(Sources sources) {
    this.sources = sources;
    Workspace workspace = sources.workspace;
    if (!sources.verdict.scan().analysis().context().settings().features().isEmpty()) {
      workspace.files().forEach(this::read);
    }
    for (Skipped skipped : workspace.skipped()) {
      if (skipped.reason() == Skipped.Reason.EXCLUDED
          || skipped.reason() == Skipped.Reason.IGNORED_FOR_ANALYSIS) {
        readBelow(skipped.path());
      }
    }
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
    if (Workspace.isNamedLikeFeature(path)
        && !sources.suite.features().containsKey(path)
        && sources.workspace.whyUnreadable(path).isEmpty()) {
      var ids = new AtomicInteger();
      FeatureParser.parse(
              path,
              sources.workspace.featureText(path),
              Scope.DEFAULT_LANGUAGE,
              () -> Integer.toString(ids.incrementAndGet()))
          .pickles()
          .forEach(
              pickle -> pickle.getSteps().forEach(step -> steps.putIfAbsent(step.getText(), path)));
    }
  }

  /** Refuses a plan after which one of these steps would lose its definition. */
  void check(Plan plan, List<StepDefinition> standIns) {
    if (steps.isEmpty()) {
      return;
    }
    Matches matches = plan.sources.matches;
    for (StepDefinition definition :
        Stream.concat(plan.deleted.stream(), plan.reworded.keySet().stream()).toList()) {
      ScopeMatcher scope = matches.scopes().get(matches.scopesOf(definition).first()).matcher();
      List<StepMatcher> heirs =
          Stream.concat(
                  standIns.stream().map(StepDefinition::pattern), plan.reworded.values().stream())
              .map(scope::matcherOf)
              .toList();
      StepMatcher matcher = scope.matcherOf(definition.pattern());
      steps.forEach(
          (text, path) -> {
            if (matches(matcher, text) && heirs.stream().noneMatch(heir -> matches(heir, text))) {
              throw new Refusal(
                  path
                      + ": this feature is left out of the analysis, and has the step `"
                      + text
                      + "`");
            }
          });
    }
  }

  private static boolean matches(StepMatcher matcher, String text) {
    return matcher instanceof StepMatcher.Exact exact && exact.matches(text);
  }
}
