package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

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

  /** A run of which a file gives only the glue. */
  static RunOptions ofGlue(String path, SourceSet home, Options glue) {
    return new RunOptions(path, Span.ofLine(path, 1), home, "", glue, ScenarioFilter.ALL);
  }

  /** The packages that are known to be searched: all, unless packages or classes are named. */
  List<String> packages() {
    return options.namesGlue()
        ? options.known(Option.GLUE).stream().map(RunOptions::packageName).toList()
        : List.of("");
  }

  private static String packageName(String glue) {
    String path = glue.strip().replaceFirst("^" + CLASSPATH, "").replaceAll("[/\\\\]++", ".");
    return StringUtils.strip(path, ".");
  }
}
