package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What decides the findings of an analysis. Empty lists leave the choice to discovery.
 *
 * @param definitions globs that select source files
 * @param features globs that select feature files
 * @param registrations further names of functions that register steps
 * @param parameterTypes regexes by name, for types that the sources don't show
 * @param classpath jars and class folders that hold Java glue, as absolute paths
 * @param buildTasks how the running Maven or Gradle build starts its tests
 * @param systemProperties those that the user gives to every run of Cucumber-JVM
 * @param tags the user's filter of scenarios, which replaces the runner's; a blank one selects all
 * @param allOverlaps whether contrived overlaps are reported too
 * @param allDuplicateHandlers whether deliberate aliases count too, as under a threshold
 * @param severities the severity of each rule that is on, where it may differ from the default
 * @param rulesSet rules whose severity the user set, which then holds for all their findings
 * @param rulesOff rules that the user switched off
 */
public record Settings(
    List<String> definitions,
    List<String> features,
    List<String> exclude,
    boolean excludeDefaults,
    boolean includeHidden,
    List<String> registrations,
    List<String> assertionModules,
    Map<String, String> parameterTypes,
    List<String> rubyLoadPaths,
    List<String> classpath,
    List<BuildTask> buildTasks,
    Map<String, String> systemProperties,
    Optional<String> tags,
    double nearDuplicateHandlerSimilarity,
    boolean allOverlaps,
    boolean allDuplicateHandlers,
    int maxCandidateComparisons,
    int maxStructuralClassComparisons,
    Map<String, Severity> severities,
    Set<String> rulesSet,
    Set<String> rulesOff) {

  static final double NEAR_DUPLICATE_HANDLER_SIMILARITY = 0.70;
  static final int MAX_CANDIDATE_COMPARISONS = 2_000_000;
  static final int MAX_STRUCTURAL_CLASS_COMPARISONS = 250_000;
}
