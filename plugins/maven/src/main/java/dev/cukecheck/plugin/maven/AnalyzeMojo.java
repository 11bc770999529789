package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.Arguments;
import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Finds undefined, ambiguous, duplicate and unused steps, before the tests run. */
@Mojo(name = "analyze", defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES, threadSafe = true)
public final class AnalyzeMojo extends SuiteMojo {
  /** A file of accepted findings, from the root. */
  @Parameter(property = "cukecheck.baseline")
  @Nullable String baseline;

  /** Whether to write today's findings to that file. */
  @Parameter(property = "cukecheck.updateBaseline", defaultValue = "false")
  boolean updateBaseline;

  /** A Git revision whose findings are accepted, such as origin/main. */
  @Parameter(property = "cukecheck.baselineFromRef")
  @Nullable String baselineFromRef;

  /** Whether new warnings and gaps fail the build too. */
  @Parameter(property = "cukecheck.failOnNew", defaultValue = "false")
  boolean failOnNew;

  /** Whether a build without feature files fails, since no step was checked. */
  @Parameter(property = "cukecheck.requireFeatures", defaultValue = "true")
  boolean requireFeatures;

  /** The reports to make, such as terminal and html. Files go to target/cukecheck. */
  @Parameter(property = "cukecheck.reporters")
  List<String> reporters = new ArrayList<>();

  /** Further arguments for the command, one word each. */
  @Parameter(property = "cukecheck.analyzeArguments")
  List<String> analyzeArguments = new ArrayList<>();

  @Inject
  AnalyzeMojo(RunningBuild build) {
    super(build);
  }

  @Override
  Arguments options() {
    return new Arguments()
        .option("--baseline", baseline)
        .toggle("--update-baseline", updateBaseline)
        .option("--baseline-from-ref", baselineFromRef)
        .toggle("--fail-on-new=0", failOnNew)
        .toggle("--require-features", requireFeatures)
        .option("--reporters", String.join(",", reporters))
        .add(analyzeArguments);
  }

  @Override
  Outcome run(Cukecheck cukecheck, Path folder, List<BuildTask> tasks, List<String> options) {
    return cukecheck.analyze(folder, tasks, options);
  }
}
