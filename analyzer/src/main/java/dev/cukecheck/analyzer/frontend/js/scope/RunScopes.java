package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.frontend.js.runner.Selection;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The scopes of a run whose step files are known: one for each set of files.
 *
 * @param libraries files of installed packages that the user named, which every scope loads
 */
record RunScopes(Loader loader, List<String> libraries, boolean featuresAreChosen) {

  /** The features by the step files that the runner loads for them. */
  static Map<Selection, List<String>> groups(Run run, List<String> features) {
    var groups = new LinkedHashMap<Selection, List<String>>();
    for (String feature : features) {
      groups.computeIfAbsent(run.steps().apply(feature), _ -> new ArrayList<>()).add(feature);
    }
    return features.isEmpty() ? Map.of(run.steps().apply(""), features) : groups;
  }

  List<Scope> of(Run run, List<String> features, List<String> guesses) {
    Map<Selection, List<String>> groups = groups(run, features);
    Glue calls = loader.loadCalls(run.callers());
    var scopes = new ArrayList<Scope>();
    groups.forEach(
        (steps, own) -> {
          List<String> files = Stream.concat(libraries.stream(), steps.files().stream()).toList();
          var gaps = new ArrayList<Gap>(steps.gaps());
          if (!featuresAreChosen) {
            gaps.addAll(run.features().gaps());
          }
          scopes.add(
              new Scope(
                  groups.size() == 1 ? run.name() : run.name() + ", " + own.getFirst(),
                  runner(run, files),
                  Glue.concat(List.of(loader.load(files), calls, Glue.ofGaps(gaps))),
                  own,
                  run.language(),
                  guesses,
                  ScenarioFilter.ALL));
        });
    return scopes;
  }

  private Runner runner(Run run, List<String> files) {
    if (run.framework() != Framework.CUCUMBER_JS) {
      return runner(run);
    }
    // These bring their own behaviour to a project that is configured like Cucumber's.
    return Stream.of(Framework.TSFLOW, Framework.CUCUMBER_NODE)
        .filter(loader.frameworksOf(files)::contains)
        .findFirst()
        .orElse(run.framework())
        .runner();
  }

  static Runner runner(Run run) {
    Runner runner = run.framework().runner();
    var traits = new HashSet<>(runner.traits());
    if (run.matchesKeywords()) {
      traits.add(Runner.Trait.KEYWORDS_MATTER);
    }
    return new Runner(runner.name(), runner.dialect(), traits);
  }
}
