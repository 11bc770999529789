package dev.cukecheck.analyzer.suite;

import java.util.List;

/**
 * Glue that a runner loads together, and the feature files that it runs with that glue. Scopes that
 * differ only in name and features are merged later, so a frontend may give one for each feature.
 *
 * @param features root-relative paths; none for glue that no feature loads
 * @param language the Gherkin language of files without a language header
 */
public record Scope(
    String name, Runner runner, Glue glue, List<String> features, Claim claim, String language) {

  public Scope {
    features = List.copyOf(features);
  }

  /** How sure it is that the runner runs these features. */
  public enum Claim {
    /** The runner's configuration or convention names them. */
    CONFIGURED,
    /** They are taken only where no configured scope names them. */
    GUESSED
  }
}
