package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.nio.file.Path;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;

/** A task that runs one command, and passes or fails by its outcome. */
public abstract class CukecheckTask extends DefaultTask {
  CukecheckTask() {
    setGroup("verification");
    doNotTrackState("It may read any file under its folder, and Git's history");
  }

  @InputFiles
  public abstract ConfigurableFileCollection getRuntime();

  /** Where the runtime is unpacked. */
  @Internal
  public abstract DirectoryProperty getCache();

  /** Where the command starts. */
  @Internal
  public abstract DirectoryProperty getFolder();

  /** Where reports and logs go. */
  @Internal
  public abstract DirectoryProperty getReports();

  @Input
  public abstract ListProperty<String> getOptions();

  @Input
  public abstract Property<Boolean> getFailOnFindings();

  abstract Outcome run(Cukecheck cukecheck, Path folder);

  @TaskAction
  public void runAndReport() {
    var cukecheck =
        new Cukecheck(getRuntime().getSingleFile().toPath(), path(getCache()), path(getReports()));
    Outcome outcome = run(cukecheck, path(getFolder()));
    // A quiet build still has to say why it fails.
    LogLevel level =
        outcome.status() == Outcome.Status.PASSED ? LogLevel.LIFECYCLE : LogLevel.QUIET;
    getLogger().log(level, String.join(System.lineSeparator(), outcome.lines()));
    switch (outcome.status()) {
      case PASSED -> {}
      case FINDINGS -> {
        if (getFailOnFindings().get()) {
          throw new VerificationException(outcome.message());
        }
        getLogger().warn(outcome.message());
      }
      case CANNOT_CHECK -> throw new GradleException(outcome.message());
    }
  }

  private static Path path(DirectoryProperty folder) {
    return folder.get().getAsFile().toPath();
  }
}
