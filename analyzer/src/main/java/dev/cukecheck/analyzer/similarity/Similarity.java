package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.similarity.overlap.Shapes;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the rules that compare definitions share: each scope's company, and one budget. */
public record Similarity(List<Company> companies, ComparisonBudget comparisons, Shapes shapes) {
  public Map<String, Object> counters() {
    return comparisons.counters();
  }

  public List<Gap> gaps() {
    return comparisons.gaps();
  }

  public static Similarity of(Matches matches, Settings settings) {
    var profiles = new HashMap<StepDefinition, ComparedDefinition>();
    for (StepDefinition definition : matches.suite().definitions()) {
      if (definition.pattern().isKnown()) {
        profiles.put(definition, new ComparedDefinition(definition, profiles.size()));
      }
    }
    return new Similarity(
        matches.scopes().stream().map(scope -> company(scope, profiles)).toList(),
        new ComparisonBudget(settings),
        new Shapes());
  }

  private static Company company(
      ScopeMatches scope, Map<StepDefinition, ComparedDefinition> profiles) {
    return new Company(
        scope,
        scope.scope().glue().definitions().stream()
            .map(profiles::get)
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingInt(ComparedDefinition::order))
            .toList());
  }
}
