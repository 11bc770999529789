package dev.cukecheck.analyzer.similarity.pairs;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the rules that compare definitions share: each scope's company, and one budget. */
public record Pairing(List<Company> companies, Comparisons comparisons) {
  public static Pairing of(Matches matches, Settings settings) {
    var profiles = new HashMap<StepDefinition, Profile>();
    for (StepDefinition definition : matches.suite().definitions()) {
      if (definition.pattern().isKnown()) {
        profiles.put(definition, new Profile(definition, profiles.size()));
      }
    }
    return new Pairing(
        matches.scopes().stream().map(scope -> company(scope, profiles)).toList(),
        new Comparisons(settings));
  }

  private static Company company(ScopeMatches scope, Map<StepDefinition, Profile> profiles) {
    return new Company(
        scope,
        scope.scope().glue().definitions().stream()
            .map(profiles::get)
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingInt(Profile::order))
            .toList());
  }
}
