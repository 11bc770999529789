package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.List;

/**
 * What the rules found in a suite, before any suppression or baseline.
 *
 * @param faults the confirmed ones, in order of their primary places
 * @param unconfirmed those that a gap could make false, in the same order
 * @param gaps everything that could not be resolved; any gap makes the run incomplete
 */
public record Analysis(
    RuleContext context, List<Fault> faults, List<Fault> unconfirmed, List<Gap> gaps) {

  public Suite suite() {
    return context.suite();
  }

  public Matches matches() {
    return context.matches();
  }
}
