package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    if (features.stream().anyMatch(feature -> !run.steps().apply(feature).equals(all))) {
      return List.of(PlacedRun.of(run, features));
    }
    Map<String, List<String>> suites = bySuiteFolder(features);
    Set<String> folders = suites.keySet();
    if (!maySplit || folders.size() < 2 || !eachHasOwnFiles(folders, all.files())) {
      return List.of(PlacedRun.of(run, features));
    }
    var apart = new ArrayList<PlacedRun>();
    suites.forEach(
        (folder, own) -> {
          FileSelection steps =
              all.only(
                  file ->
                      RootPaths.isWithin(file, folder)
                          || RootPaths.upFrom(file).stream().noneMatch(folders::contains));
          apart.add(
              PlacedRun.of(
                  SuiteRun.guessed(
                          run.name() + ", " + folder, run.folder(), run.loader(), steps.files())
                      .withFilter(run.filter()),
                  own));
        });
    return apart;
  }

  /** By the folder that holds their "features" folder. One that is in none may belong to any. */
  private static Map<String, List<String>> bySuiteFolder(List<String> features) {
    Map<String, List<String>> suites =
        features.stream()
            .collect(
                Collectors.groupingBy(
                    feature -> feature.substring(0, Math.max(0, feature.indexOf("/features/"))),
                    TreeMap::new,
                    Collectors.toList()));
    List<String> strays = Objects.requireNonNullElse(suites.remove(""), List.of());
    suites.replaceAll((_, own) -> Stream.concat(own.stream(), strays.stream()).toList());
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
