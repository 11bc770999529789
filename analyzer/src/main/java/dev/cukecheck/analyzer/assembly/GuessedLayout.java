package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Step files that no configuration names are taken to load together. But files that repeat each
 * other's patterns can't, so there the layout is asked how they are kept apart.
 */
final class GuessedLayout {
  private GuessedLayout() {}

  /**
   * The guessed run with its features, or the suites into which it falls.
   *
   * @param glue all that the run could load
   * @param maySplit whether several folders named "features" may be taken for several suites
   */
  static List<PlacedRun> of(SuiteRun run, Glue glue, List<String> features, boolean maySplit) {
    FileSelection all = run.commonSteps();
    if (!repeatsPatterns(glue)) {
      return List.of(PlacedRun.of(run.withSteps(_ -> all), features));
    }
    Map<String, List<String>> suites = bySuiteFolder(features);
    Set<String> folders = suites.keySet();
    if (features.stream().anyMatch(feature -> !run.steps().apply(feature).equals(all))
        || !maySplit
        || folders.size() < 2
        || !eachHasOwnFiles(folders, all.files())) {
      return List.of(PlacedRun.of(run, features));
    }
    var apart = new ArrayList<PlacedRun>();
    suites.forEach(
        (folder, ownFeatures) -> {
          Predicate<String> isShared =
              file -> Collections.disjoint(folders, RootPaths.upFrom(file));
          List<String> files =
              all.only(isShared.or(file -> RootPaths.isWithin(file, folder))).files();
          SuiteRun own =
              SuiteRun.guessed(run.name() + ", " + folder, run.folder(), run.loader(), files);
          apart.add(PlacedRun.of(own.withFilter(run.filter()), ownFeatures));
        });
    return apart;
  }

  /** By the folder that holds their "features" folder. One that is in none may belong to any. */
  private static Map<String, List<String>> bySuiteFolder(List<String> features) {
    var suites = new TreeMap<String, List<String>>();
    for (String feature : features) {
      String folder = feature.substring(0, Math.max(0, feature.indexOf("/features/")));
      suites.computeIfAbsent(folder, _ -> new ArrayList<>()).add(feature);
    }
    List<String> strays = Objects.requireNonNullElse(suites.remove(""), List.of());
    suites.values().forEach(own -> own.addAll(strays));
    return suites;
  }

  private static boolean eachHasOwnFiles(Set<String> folders, List<String> files) {
    return folders.stream()
        .allMatch(
            folder ->
                files.stream().anyMatch(file -> RootPaths.isWithin(file, folder))
                    && RootPaths.upFrom(folder).stream().filter(folders::contains).count() == 1);
  }

  private static boolean repeatsPatterns(Glue glue) {
    var files = new HashMap<StepPattern, String>();
    for (StepDefinition definition : glue.definitions()) {
      String earlier = files.put(definition.pattern(), definition.span().path());
      if (earlier != null && !earlier.equals(definition.span().path())) {
        return true;
      }
    }
    return false;
  }
}
