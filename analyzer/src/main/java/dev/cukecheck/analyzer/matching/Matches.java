package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.concurrent.Parallel;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A suite with every step matched.
 *
 * @param gaps all gaps of the suite and of matching, each once, in order of place
 */
public record Matches(
    Suite suite,
    List<ScopeMatches> scopes,
    Map<StepDefinition, ScopeSet> scopeSets,
    Usage usage,
    List<Gap> gaps) {
  /** The scopes that load a definition. */
  public ScopeSet scopesOf(StepDefinition definition) {
    return Objects.requireNonNull(scopeSets.get(definition));
  }

  public static Matches of(Suite suite, Settings settings) {
    return Parallel.onLargeStack(() -> new SuiteMatching(suite, settings).run());
  }
}
