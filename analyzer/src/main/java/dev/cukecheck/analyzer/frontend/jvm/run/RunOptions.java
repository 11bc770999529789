package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * One way in which Cucumber is started, with its options as they are written.
 *
 * @param home the source set whose class path it runs on
 * @param features none where they are left to the command line
 * @param filter the scenarios that it runs
 */
record RunOptions(
    String name,
    Span span,
    SourceSet home,
    List<PartialText> glue,
    List<PartialText> features,
    ScenarioFilter filter) {
  static final String CLASSPATH = "classpath:";
  static final List<PartialText> ALL_PACKAGES = List.of(PartialText.of(""));
}
