package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  public static Builder builder() {
    return new Builder();
  }

  /** Starts from the defaults, with each rule at its own severity. */
  public static final class Builder {
    private List<String> definitions = List.of();
    private List<String> features = List.of();
    private List<String> exclude = List.of();
    private boolean excludeDefaults = true;
    private boolean includeHidden;
    private List<String> registrations = List.of();
    private List<String> assertionModules = List.of();
    private Map<String, String> parameterTypes = Map.of();
    private List<String> rubyLoadPaths = List.of();
    private List<String> classpath = List.of();
    private List<BuildTask> buildTasks = List.of();
    private Map<String, String> systemProperties = Map.of();
    private Optional<String> tags = Optional.empty();
    private double nearDuplicateHandlerSimilarity = NEAR_DUPLICATE_HANDLER_SIMILARITY;
    private boolean allOverlaps;
    private boolean allDuplicateHandlers;
    private int maxCandidateComparisons = MAX_CANDIDATE_COMPARISONS;
    private int maxStructuralClassComparisons = MAX_STRUCTURAL_CLASS_COMPARISONS;

    private Builder() {}

    public Builder definitions(List<String> definitions) {
      this.definitions = definitions;
      return this;
    }

    public Builder features(List<String> features) {
      this.features = features;
      return this;
    }

    public Builder exclude(List<String> exclude) {
      this.exclude = exclude;
      return this;
    }

    public Builder excludeDefaults(boolean excludeDefaults) {
      this.excludeDefaults = excludeDefaults;
      return this;
    }

    public Builder includeHidden(boolean includeHidden) {
      this.includeHidden = includeHidden;
      return this;
    }

    public Builder registrations(List<String> registrations) {
      this.registrations = registrations;
      return this;
    }

    public Builder assertionModules(List<String> assertionModules) {
      this.assertionModules = assertionModules;
      return this;
    }

    public Builder parameterTypes(Map<String, String> parameterTypes) {
      this.parameterTypes = parameterTypes;
      return this;
    }

    public Builder rubyLoadPaths(List<String> rubyLoadPaths) {
      this.rubyLoadPaths = rubyLoadPaths;
      return this;
    }

    public Builder classpath(List<String> classpath) {
      this.classpath = classpath;
      return this;
    }

    public Builder buildTasks(List<BuildTask> buildTasks) {
      this.buildTasks = buildTasks;
      return this;
    }

    public Builder systemProperties(Map<String, String> systemProperties) {
      this.systemProperties = systemProperties;
      return this;
    }

    public Builder tags(@Nullable String tags) {
      this.tags = Optional.ofNullable(tags);
      return this;
    }

    public Builder nearDuplicateHandlerSimilarity(double nearDuplicateHandlerSimilarity) {
      this.nearDuplicateHandlerSimilarity = nearDuplicateHandlerSimilarity;
      return this;
    }

    public Builder allOverlaps(boolean allOverlaps) {
      this.allOverlaps = allOverlaps;
      return this;
    }

    public Builder allDuplicateHandlers(boolean allDuplicateHandlers) {
      this.allDuplicateHandlers = allDuplicateHandlers;
      return this;
    }

    public Builder maxCandidateComparisons(int maxCandidateComparisons) {
      this.maxCandidateComparisons = maxCandidateComparisons;
      return this;
    }

    public Builder maxStructuralClassComparisons(int maxStructuralClassComparisons) {
      this.maxStructuralClassComparisons = maxStructuralClassComparisons;
      return this;
    }

    public Settings build() {
      return new Settings(
          definitions,
          features,
          exclude,
          excludeDefaults,
          includeHidden,
          registrations,
          assertionModules,
          parameterTypes,
          rubyLoadPaths,
          classpath,
          buildTasks,
          systemProperties,
          tags,
          nearDuplicateHandlerSimilarity,
          allOverlaps,
          allDuplicateHandlers,
          maxCandidateComparisons,
          maxStructuralClassComparisons,
          Map.of(),
          Set.of(),
          Set.of());
    }
  }
}
