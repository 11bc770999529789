package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;

/**
 * The files that a runner takes, in its order.
 *
 * @param gaps one for each place that it also takes files from, and the analyzer does not
 */
public record Selection(List<String> files, Certainty certainty, List<Gap> gaps) {

  static Selection assumed(List<String> files) {
    return new Selection(files, Certainty.ASSUMED, List.of());
  }

  /** How far the list can be trusted to be whole. */
  public enum Certainty {
    /** The configuration, or a default that only the configuration can change, names them. */
    STATED,
    /** Nothing names them, and a command line that we don't see could. */
    ASSUMED,
    /** Some paths are computed as the configuration runs. */
    DYNAMIC
  }
}
