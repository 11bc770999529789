package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * One way in which Cucumber is started, with its options as they are written.
 *
 * @param home the source set whose class path it runs on
 * @param profile the Maven profile that gives these options, if any
 * @param filter the scenarios that it runs
 */
record RunOptions(
    String name,
    Span span,
    SourceSet home,
    String profile,
    Options options,
    ScenarioFilter filter) {
  static final String CLASSPATH = "classpath:";

  /** The packages that are searched: all, unless packages or classes are named. */
  List<PartialText> glue() {
    return options.namesGlue() ? options.get(Option.GLUE) : List.of(PartialText.of(""));
  }

  boolean computesGlue() {
    return !glue().stream().allMatch(PartialText::isKnown);
  }

  /** Code that computes its glue may take its features from anywhere. */
  RunOptions withComputedFeatures() {
    Options computed = options.with(Option.FEATURES, List.of(PartialText.UNKNOWN));
    return new RunOptions(name, span, home, profile, computed, filter);
  }

  /** None where they are left to the command line. */
  List<PartialText> features() {
    return options.get(Option.FEATURES);
  }
}
