package dev.cukecheck.analyzer.suite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Everything that was read under a root.
 *
 * @param definitions each definition of any scope once, by path, line and column
 * @param features the feature files that parsed, by path
 * @param gaps those that no frontend found, such as features that did not parse
 * @param warnings remarks for standard error that are no gaps
 * @param errors files that could not be read or parsed: reports are written, and the run exits 2
 */
public record Suite(
    List<Scope> scopes,
    List<StepDefinition> definitions,
    Map<String, Feature> features,
    List<Gap> gaps,
    Census census,
    List<String> warnings,
    List<String> errors) {

  /** Those of a scope's features that parsed. */
  public Stream<Feature> featuresOf(Scope scope) {
    return scope.features().stream().map(features::get).filter(Objects::nonNull);
  }

  /** Each feature, with the way in which the first runner that has it reads it. */
  public void forEachFeature(BiConsumer<Feature, GherkinVariant> action) {
    var variants = new HashMap<String, GherkinVariant>();
    for (Scope scope : scopes) {
      scope.features().forEach(path -> variants.putIfAbsent(path, scope.runner().gherkin()));
    }
    features.forEach(
        (path, feature) ->
            action.accept(feature, variants.getOrDefault(path, GherkinVariant.STANDARD)));
  }

  /** Why there are no definitions, if the features are those of runners that are not read. */
  public Optional<String> whyUnread() {
    return definitions.isEmpty() && !census.unreadRunners().isEmpty()
        ? Optional.of(
            "nothing was checked: the features are written for %s, whose steps cukecheck does not read"
                .formatted(String.join(" and ", census.unreadRunners())))
        : Optional.empty();
  }

  /** Whether this looks like the wrong folder or glob, rather than a suite yet to be automated. */
  public boolean isAbsent() {
    return definitions.isEmpty()
        && (census.definitionFiles().isEmpty() || census.featureFiles().isEmpty());
  }
}
