package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.List;

/**
 * What the rules found in a suite, before any suppression or baseline.
 *
 * @param faults in order of their primary places
 * @param gaps everything that could not be resolved; any gap makes the run incomplete
 */
public record Analysis(RuleContext context, List<Fault> faults, List<Gap> gaps) {

  public Suite suite() {
    return context.suite();
  }

  public Matches matches() {
    return context.matches();
  }
}
