package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.similarity.Company;
import dev.cukecheck.analyzer.similarity.ComparedDefinition;
import java.util.IdentityHashMap;
import java.util.Optional;

/** The shapes of a run's patterns, each worked out once for all rules and scopes. */
public final class Shapes {
  private final IdentityHashMap<StepMatcher.Exact, AcceptedTexts> shapes = new IdentityHashMap<>();

  /** The shape of a definition's pattern, unless that is broken or cannot be run. */
  public Optional<AcceptedTexts> of(ComparedDefinition profile, Company company) {
    return company.matches().matcherOf(profile.definition()) instanceof StepMatcher.Exact matcher
        ? Optional.of(shapes.computeIfAbsent(matcher, AcceptedTexts::new))
        : Optional.empty();
  }
}
