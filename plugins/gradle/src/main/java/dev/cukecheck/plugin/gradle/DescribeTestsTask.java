package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.TestClassPath;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.testing.Test;
import org.jspecify.annotations.Nullable;

/** Writes down how a project runs Cucumber. Only its own task may resolve its class paths. */
public abstract class DescribeTestsTask extends DefaultTask {
  /** What the configuration cache keeps of a test task. */
  public record TestTask(
      String name,
      FileCollection classes,
      FileCollection classpath,
      Map<String, String> systemProperties,
      Map<String, String> environment,
      List<String> includes,
      List<String> excludes) {

    static TestTask of(Test test) {
      return new TestTask(
          test.getName().equals("test") ? "" : test.getName(),
          orNone(test, test.getTestClassesDirs()),
          orNone(test, test.getClasspath()),
          BuildTask.definedBy(test.getAllJvmArgs()),
          BuildTask.options(test.getEnvironment()),
          both(test.getIncludes(), test.getFilter().getIncludePatterns()),
          both(test.getExcludes(), test.getFilter().getExcludePatterns()));
    }

    private static FileCollection orNone(Test test, @Nullable FileCollection files) {
      return files == null ? test.getProject().files() : files;
    }

    private static List<String> both(Collection<String> first, Collection<String> second) {
      return Stream.concat(first.stream(), second.stream()).toList();
    }
  }

  public DescribeTestsTask() {
    doNotTrackState("It is as quick as checking its inputs");
  }

  @Internal
  public abstract DirectoryProperty getFolder();

  @Internal
  public abstract ListProperty<TestTask> getTests();

  /** The folder of each project under the root, by its build folder. */
  @Internal
  public abstract MapProperty<File, File> getProjects();

  @OutputFile
  public abstract RegularFileProperty getFile();

  @TaskAction
  public void describe() {
    var tasks = new ArrayList<BuildTask>();
    for (TestTask test : getTests().get()) {
      Set<File> files = test.classpath().getFiles();
      if (files.stream().anyMatch(file -> file.getName().startsWith("cucumber-"))) {
        TestClassPath classPath = ProjectOutputs.sort(files, getProjects().get());
        tasks.add(
            new BuildTask(
                test.name(),
                getFolder().get().getAsFile().toString(),
                test.classes().getFiles().stream().map(File::getName).distinct().toList(),
                classPath.libraries(),
                classPath.modules(),
                classPath.modulesWithTests(),
                test.systemProperties(),
                test.environment(),
                Map.of(),
                test.includes(),
                test.excludes()));
      }
    }
    BuildTask.write(tasks, getFile().get().getAsFile().toPath());
  }
}
