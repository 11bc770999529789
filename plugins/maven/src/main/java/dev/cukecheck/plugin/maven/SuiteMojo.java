package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.Arguments;
import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that reads all modules at once, since a step of one may be used by any other. */
abstract class SuiteMojo extends CukecheckMojo {
  /** The folder to read. By default, the one that holds all modules of the build. */
  @Parameter(property = "cukecheck.root")
  @Nullable File root;

  /** The configuration file, from the root. By default, .cukecheck.json. */
  @Parameter(property = "cukecheck.config")
  @Nullable String config;

  private final RunningBuild build;

  SuiteMojo(RunningBuild build) {
    this.build = build;
  }

  abstract Arguments options();

  abstract Outcome run(
      Cukecheck cukecheck, Path folder, List<BuildTask> tasks, List<String> options);

  @Override
  final Optional<Outcome> run() {
    List<MavenProject> modules = build.modules();
    Path folder = root == null ? Modules.commonFolder(modules) : root.toPath().normalize();
    List<String> options = options().option("--config", config).toList();
    return build.isFirstToAsk(List.of(getClass().getName(), folder, options, failOnFindings))
        ? Optional.of(run(build.cukecheck(), folder, build.testTasks(modules, folder), options))
        : Optional.empty();
  }
}
