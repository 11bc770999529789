package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.function.Function;

/**
 * One way in which a runner is started: a profile, a script, a runner class or a convention.
 *
 * @param origin where it is configured
 * @param folder the folder of its project
 * @param language the Gherkin language of files without a language header
 * @param steps the files that it loads for a feature; for the empty path, those for any feature
 * @param filter the scenarios that it runs
 */
public record SuiteRun(
    String name,
    Span origin,
    String folder,
    GlueLoader loader,
    FileSelection features,
    Function<String, FileSelection> steps,
    String language,
    ScenarioFilter filter) {

  /** A run that loads the same files for all its features, and runs every scenario. */
  public static SuiteRun of(
      String name,
      Span origin,
      String folder,
      GlueLoader loader,
      FileSelection features,
      FileSelection steps) {
    return new SuiteRun(
        name,
        origin,
        folder,
        loader,
        features,
        _ -> steps,
        Scope.DEFAULT_LANGUAGE,
        ScenarioFilter.ALL);
  }

  /** A run of step files for which no configuration was found. */
  public static SuiteRun guessed(
      String name, String folder, GlueLoader loader, List<String> files) {
    return of(
        name,
        Span.ofLine(files.getFirst(), 1),
        folder,
        loader,
        FileSelection.NONE,
        FileSelection.assumed(files));
  }

  public SuiteRun withFeatures(FileSelection others) {
    return new SuiteRun(name, origin, folder, loader, others, steps, language, filter);
  }

  public SuiteRun withSteps(Function<String, FileSelection> others) {
    return new SuiteRun(name, origin, folder, loader, features, others, language, filter);
  }

  public SuiteRun withSteps(FileSelection others) {
    return withSteps(_ -> others);
  }

  public SuiteRun withLanguage(String other) {
    return new SuiteRun(name, origin, folder, loader, features, steps, other, filter);
  }

  public SuiteRun withFilter(ScenarioFilter other) {
    return new SuiteRun(name, origin, folder, loader, features, steps, language, other);
  }

  /** The files that it loads whatever the feature. */
  public FileSelection commonSteps() {
    return steps.apply("");
  }
}
