package dev.cukecheck.analyzer.frontend;

import java.util.List;

/** Which glue can meet which features, where modules depend on each other. */
public interface BuildGraph {
  /**
   * The runs that might run a feature which none names.
   *
   * @param doubtful whether the feature may as well be a template, or another tool's
   */
  record Candidates(List<SuiteRun> runs, boolean doubtful) {}

  Candidates candidatesFor(String feature);

  /** The glue that a run could load and does not, in the units in which it would be named. */
  List<SuiteRun> neighboursOf(SuiteRun run);
}
