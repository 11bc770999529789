package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.Outcome;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.tasks.Classpath;

/** Runs the project's Cucumber implementation on the samples of the Compatibility Kit. */
public abstract class ConformTask extends CukecheckTask {
  /** What the profile's command gets as {@code CLASSPATH}. By default, that of the tests. */
  @Classpath
  public abstract ConfigurableFileCollection getClasspath();

  @Override
  Outcome run(Cukecheck cukecheck, Path folder) {
    List<Path> classPath = getClasspath().getFiles().stream().map(File::toPath).toList();
    return cukecheck.conform(folder, classPath, getOptions().get());
  }
}
