package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.Arguments;
import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Deletes unused and duplicate definitions, once it has proved that no step changes. */
@Mojo(name = "fix", threadSafe = true)
public final class FixMojo extends SuiteMojo {
  /** Whether to change nothing, and write a patch to target/cukecheck/fix.patch. */
  @Parameter(property = "cukecheck.diff", defaultValue = "false")
  boolean diff;

  /** Further arguments for the command, one word each. */
  @Parameter(property = "cukecheck.fixArguments")
  List<String> fixArguments = new ArrayList<>();

  @Inject
  FixMojo(RunningBuild build) {
    super(build);
  }

  @Override
  Arguments options() {
    return new Arguments().toggle("--diff", diff).add(fixArguments);
  }

  @Override
  Outcome run(Cukecheck cukecheck, Path folder, List<BuildTask> tasks, List<String> options) {
    return cukecheck.fix(folder, tasks, options);
  }
}
