package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.suite.SharedList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A run with the features that it was given.
 *
 * @param groups those features, by the step files that the runner loads for them
 */
record PlacedRun(SuiteRun run, List<String> features, Map<FileSelection, List<String>> groups) {

  static PlacedRun of(SuiteRun run, List<String> features) {
    var groups = new LinkedHashMap<FileSelection, List<String>>();
    // Most runs give one instance for all their features, which then need not be hashed again.
    var known = new IdentityHashMap<FileSelection, List<String>>();
    for (String feature : features) {
      known
          .computeIfAbsent(
              run.steps().apply(feature),
              steps -> groups.computeIfAbsent(steps, _ -> new ArrayList<>()))
          .add(feature);
    }
    return new PlacedRun(
        run, features, features.isEmpty() ? Map.of(run.commonSteps(), features) : groups);
  }

  List<String> stepFiles() {
    return SharedList.distinct(groups.keySet().stream().map(FileSelection::files).toList())
        .toList();
  }

  boolean stepsAreStated() {
    return groups.keySet().stream().allMatch(FileSelection::stated);
  }

  boolean stepsHave(FileSelection.Cause cause) {
    return groups.keySet().stream().anyMatch(steps -> steps.has(cause));
  }

  /** The run, loading these files too. */
  PlacedRun loading(List<String> more) {
    UnaryOperator<FileSelection> extend =
        own ->
            own.withFiles(Stream.concat(own.files().stream(), more.stream()).distinct().toList());
    return more.isEmpty() ? this : of(run.withSteps(run.steps().andThen(extend)), features);
  }
}
