package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.concurrent.Parallel;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.List;

/**
 * A suite with every step matched.
 *
 * @param gaps all gaps of the suite and of matching, each once, in order of place
 */
public record Matches(Suite suite, List<ScopeMatches> scopes, Usage usage, List<Gap> gaps) {

  public static Matches of(Suite suite, Settings settings) {
    return Parallel.onLargeStack(() -> new SuiteMatching(suite, settings).run());
  }
}
