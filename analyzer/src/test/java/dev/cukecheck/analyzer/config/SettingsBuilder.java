package dev.cukecheck.analyzer.config;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts from the defaults, with each rule at its own severity. */
public final class SettingsBuilder {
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
  private double nearDuplicateHandlerSimilarity = Settings.NEAR_DUPLICATE_HANDLER_SIMILARITY;
  private boolean allOverlaps;
  private boolean allDuplicateHandlers;
  private int maxCandidateComparisons = Settings.MAX_CANDIDATE_COMPARISONS;
  private int maxStructuralClassComparisons = Settings.MAX_STRUCTURAL_CLASS_COMPARISONS;

  public SettingsBuilder definitions(List<String> definitions) {
    this.definitions = definitions;
    return this;
  }

  public SettingsBuilder features(List<String> features) {
    this.features = features;
    return this;
  }

  public SettingsBuilder exclude(List<String> exclude) {
    this.exclude = exclude;
    return this;
  }

  public SettingsBuilder excludeDefaults(boolean excludeDefaults) {
    this.excludeDefaults = excludeDefaults;
    return this;
  }

  public SettingsBuilder includeHidden(boolean includeHidden) {
    this.includeHidden = includeHidden;
    return this;
  }

  public SettingsBuilder registrations(List<String> registrations) {
    this.registrations = registrations;
    return this;
  }

  public SettingsBuilder assertionModules(List<String> assertionModules) {
    this.assertionModules = assertionModules;
    return this;
  }

  public SettingsBuilder parameterTypes(Map<String, String> parameterTypes) {
    this.parameterTypes = parameterTypes;
    return this;
  }

  public SettingsBuilder rubyLoadPaths(List<String> rubyLoadPaths) {
    this.rubyLoadPaths = rubyLoadPaths;
    return this;
  }

  public SettingsBuilder classpath(List<String> classpath) {
    this.classpath = classpath;
    return this;
  }

  public SettingsBuilder buildTasks(List<BuildTask> buildTasks) {
    this.buildTasks = buildTasks;
    return this;
  }

  public SettingsBuilder systemProperties(Map<String, String> systemProperties) {
    this.systemProperties = systemProperties;
    return this;
  }

  public SettingsBuilder tags(@Nullable String tags) {
    this.tags = Optional.ofNullable(tags);
    return this;
  }

  public SettingsBuilder nearDuplicateHandlerSimilarity(double nearDuplicateHandlerSimilarity) {
    this.nearDuplicateHandlerSimilarity = nearDuplicateHandlerSimilarity;
    return this;
  }

  public SettingsBuilder allOverlaps(boolean allOverlaps) {
    this.allOverlaps = allOverlaps;
    return this;
  }

  public SettingsBuilder allDuplicateHandlers(boolean allDuplicateHandlers) {
    this.allDuplicateHandlers = allDuplicateHandlers;
    return this;
  }

  public SettingsBuilder maxCandidateComparisons(int maxCandidateComparisons) {
    this.maxCandidateComparisons = maxCandidateComparisons;
    return this;
  }

  public SettingsBuilder maxStructuralClassComparisons(int maxStructuralClassComparisons) {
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
