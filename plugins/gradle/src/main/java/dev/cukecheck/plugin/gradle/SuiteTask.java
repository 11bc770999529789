package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.tasks.InputFiles;

/** A task that reads all projects at once, since a step of one may be used by any other. */
public abstract class SuiteTask extends CukecheckTask {
  /** What {@link DescribeTestsTask} wrote for each project. */
  @InputFiles
  public abstract ConfigurableFileCollection getDescriptions();

  List<BuildTask> testTasks() {
    return getDescriptions().getFiles().stream()
        .flatMap(file -> BuildTask.read(file.toPath()).stream())
        .toList();
  }

  /** Finds undefined, ambiguous, duplicate and unused steps. */
  public abstract static class Analyze extends SuiteTask {
    @Override
    Outcome run(Cukecheck cukecheck, Path folder) {
      return cukecheck.analyze(folder, testTasks(), getOptions().get());
    }
  }

  /** Deletes unused and duplicate definitions. */
  public abstract static class Fix extends SuiteTask {
    @Override
    Outcome run(Cukecheck cukecheck, Path folder) {
      return cukecheck.fix(folder, testTasks(), getOptions().get());
    }
  }
}
