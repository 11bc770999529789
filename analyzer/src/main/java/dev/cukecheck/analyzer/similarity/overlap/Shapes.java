package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.similarity.pairs.Company;
import dev.cukecheck.analyzer.similarity.pairs.Profile;
import java.util.IdentityHashMap;
import java.util.Optional;

/** The shapes of a run's patterns, each worked out once for all rules and scopes. */
public final class Shapes {
  private final IdentityHashMap<StepMatcher.Exact, Shape> shapes = new IdentityHashMap<>();

  /** The shape of a definition's pattern, unless that is broken or cannot be run. */
  public Optional<Shape> of(Profile profile, Company company) {
    return company.matches().matcherOf(profile.definition()) instanceof StepMatcher.Exact matcher
        ? Optional.of(shapes.computeIfAbsent(matcher, Shape::new))
        : Optional.empty();
  }
}
