package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.gradle.DescribeTestsTask.TestTask;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.file.RegularFile;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.testing.Test;

/** Registers the tasks that read the whole build, and in each project one that informs them. */
final class SuiteTasks {
  static final String ANALYZE = "cukecheckAnalyze";
  private static final String FIX = "cukecheckFix";
  private static final String DESCRIBE = "cukecheckDescribeTests";

  private final Project owner;
  private final CukecheckExtension extension;
  private final Settings settings;

  private SuiteTasks(Project owner, CukecheckExtension extension) {
    this.owner = owner;
    this.extension = extension;
    settings = new Settings(extension, owner.getProviders());
  }

  static void register(Project owner, CukecheckExtension extension) {
    var tasks = new SuiteTasks(owner, extension);
    owner.getRootProject().getAllprojects().forEach(tasks::registerDescribe);
    owner.getTasks().register(ANALYZE, SuiteTask.Analyze.class, tasks::configureAnalyze);
    owner.getTasks().register(FIX, SuiteTask.Fix.class, tasks::configureFix);
  }

  private void configureAnalyze(SuiteTask task) {
    task.setDescription("Finds undefined, ambiguous, duplicate and unused steps.");
    task.getOptions().set(owner.provider(settings::analyzeOptions));
    task.mustRunAfter(FIX);
    readAllProjects(task);
  }

  private void configureFix(SuiteTask task) {
    task.setDescription("Deletes unused and duplicate step definitions.");
    task.getOptions().set(owner.provider(settings::fixOptions));
    readAllProjects(task);
  }

  private void readAllProjects(SuiteTask task) {
    task.getFolder().set(extension.getRoot());
    task.getDescriptions()
        .from(
            settings.unlessSkipped(
                () -> underRoot().stream().map(SuiteTasks::description).toList()));
    // By path, so that a build which configures on demand sees each project's tests.
    task.dependsOn(
        settings.unlessSkipped(
            () -> underRoot().stream().map(each -> each.absoluteProjectPath(DESCRIBE)).toList()));
  }

  private void registerDescribe(Project project) {
    Callable<Object> classPaths = () -> testsOf(project).stream().map(TestTask::classpath).toList();
    project
        .getTasks()
        .register(
            DESCRIBE,
            DescribeTestsTask.class,
            task -> {
              task.dependsOn(classPaths);
              task.getFolder().set(project.getLayout().getProjectDirectory());
              task.getTests().set(project.provider(() -> testsOf(project)));
              task.getProjects().set(project.provider(this::byBuildFolder));
              task.getFile().set(description(project));
            });
  }

  private static Provider<RegularFile> description(Project project) {
    return project.getLayout().getBuildDirectory().file("tmp/" + DESCRIBE + "/tasks.json");
  }

  private static List<TestTask> testsOf(Project project) {
    // Tests inherit these. Reading them makes the configuration cache notice a change.
    project.getProviders().environmentVariablesPrefixedBy("CUCUMBER_").get();
    return List.copyOf(project.getTasks().withType(Test.class)).stream().map(TestTask::of).toList();
  }

  private Map<File, File> byBuildFolder() {
    return underRoot().stream()
        .collect(
            Collectors.toMap(
                project -> project.getLayout().getBuildDirectory().get().getAsFile(),
                Project::getProjectDir,
                (first, second) -> first));
  }

  private List<Project> underRoot() {
    Path root = extension.getRoot().get().getAsFile().toPath();
    return owner.getRootProject().getAllprojects().stream()
        .filter(project -> project.getProjectDir().toPath().startsWith(root))
        .toList();
  }
}
