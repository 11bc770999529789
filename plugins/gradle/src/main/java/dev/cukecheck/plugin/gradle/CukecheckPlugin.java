package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.RuntimeArchive;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.plugins.ExtraPropertiesExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.testing.Test;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds the tasks that run cukecheck, and makes {@code check} run the analysis. */
public final class CukecheckPlugin implements Plugin<Project> {
  private static final String ANALYZE = "cukecheckAnalyze";
  private static final String DESCRIBE = "cukecheckDescribeTests";

  /** Names the project whose tasks read the whole build: the first to apply the plugin. */
  private static final String OWNER = "dev.cukecheck.owner";

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(LifecycleBasePlugin.class);
    CukecheckExtension extension =
        project.getExtensions().create("cukecheck", CukecheckExtension.class);
    extension.getRoot().convention(project.getRootProject().getLayout().getProjectDirectory());
    var settings = new Settings(extension, project.getProviders());
    configureTasks(project, settings);
    registerConform(project, settings);

    ExtraPropertiesExtension shared = project.getGradle().getExtensions().getExtraProperties();
    if (!shared.has(OWNER)) {
      shared.set(OWNER, project.absoluteProjectPath(ANALYZE));
      registerSuiteTasks(project, extension, settings);
    }
    String analyze = String.valueOf(shared.get(OWNER));
    project.getTasks().named("check", check -> check.dependsOn(analyze));
  }

  private static void configureTasks(Project project, Settings settings) {
    Configuration runtime = project.getConfigurations().create("cukecheckRuntime");
    runtime.setCanBeConsumed(false);
    runtime.defaultDependencies(
        dependencies -> {
          String version = CukecheckPlugin.class.getPackage().getImplementationVersion();
          dependencies.add(
              project.getDependencies().create(RuntimeArchive.coordinates(version) + "@zip"));
        });
    project
        .getTasks()
        .withType(CukecheckTask.class)
        .configureEach(
            task -> {
              Provider<Boolean> skip = project.provider(settings::skip);
              task.onlyIf("cukecheck.skip is not set", unused -> !skip.get());
              task.getRuntime().from(unlessSkipped(settings, () -> runtime));
              task.getCache()
                  .set(new File(project.getGradle().getGradleUserHomeDir(), "caches/cukecheck"));
              task.getReports()
                  .convention(project.getLayout().getBuildDirectory().dir("cukecheck"));
              task.getFailOnFindings().convention(project.provider(settings::failOnFindings));
            });
  }

  private static void registerConform(Project project, Settings settings) {
    Callable<Object> testClassPath =
        () -> {
          SourceSetContainer sets = project.getExtensions().findByType(SourceSetContainer.class);
          return sets == null || !sets.getNames().contains("test")
              ? List.of()
              : sets.getByName("test").getRuntimeClasspath();
        };
    project
        .getTasks()
        .register(
            "cukecheckConform",
            ConformTask.class,
            task -> {
              task.setDescription("Runs a Cucumber implementation on the Compatibility Kit.");
              task.getFolder().set(project.getLayout().getProjectDirectory());
              task.getClasspath().from(unlessSkipped(settings, testClassPath));
              task.getOptions().set(project.provider(settings::conformOptions));
            });
  }

  private static void registerSuiteTasks(
      Project project, CukecheckExtension extension, Settings settings) {
    var describers = new HashMap<Project, TaskProvider<DescribeTestsTask>>();
    Callable<List<Project>> underRoot =
        () ->
            project.getRootProject().getAllprojects().stream()
                .filter(
                    each ->
                        each.getProjectDir()
                            .toPath()
                            .startsWith(extension.getRoot().get().getAsFile().toPath()))
                .toList();
    for (Project each : project.getRootProject().getAllprojects()) {
      describers.put(each, registerDescribe(each, underRoot));
    }
    project
        .getTasks()
        .withType(SuiteTask.class)
        .configureEach(
            task -> {
              task.getFolder().set(extension.getRoot());
              task.getDescriptions()
                  .from(
                      unlessSkipped(
                          settings, () -> underRoot.call().stream().map(describers::get).toList()));
              // By path, so that a build which configures on demand sees each project's tests.
              task.dependsOn(
                  unlessSkipped(
                      settings,
                      () ->
                          underRoot.call().stream()
                              .map(each -> each.absoluteProjectPath(DESCRIBE))
                              .toList()));
            });
    TaskProvider<? extends Task> fix =
        project
            .getTasks()
            .register(
                "cukecheckFix",
                SuiteTask.Fix.class,
                task -> {
                  task.setDescription("Deletes unused and duplicate step definitions.");
                  task.getOptions().set(project.provider(settings::fixOptions));
                });
    project
        .getTasks()
        .register(
            ANALYZE,
            SuiteTask.Analyze.class,
            task -> {
              task.setDescription("Finds undefined, ambiguous, duplicate and unused steps.");
              task.getOptions().set(project.provider(settings::analyzeOptions));
              task.mustRunAfter(fix);
            });
  }

  private static TaskProvider<DescribeTestsTask> registerDescribe(
      Project project, Callable<List<Project>> underRoot) {
    Callable<List<DescribeTestsTask.TestTask>> tests =
        () -> {
          // Tests inherit these. Reading them makes the configuration cache notice a change.
          project.getProviders().environmentVariablesPrefixedBy("CUCUMBER_").get();
          return List.copyOf(project.getTasks().withType(Test.class)).stream()
              .map(DescribeTestsTask.TestTask::of)
              .toList();
        };
    Callable<Object> classPaths =
        () -> tests.call().stream().map(DescribeTestsTask.TestTask::classpath).toList();
    return project
        .getTasks()
        .register(
            DESCRIBE,
            DescribeTestsTask.class,
            task -> {
              task.dependsOn(classPaths);
              task.getFolder().set(project.getLayout().getProjectDirectory());
              task.getTests().set(project.provider(tests));
              task.getProjects().set(project.provider(() -> byBuildFolder(underRoot.call())));
              task.getFile()
                  .set(
                      project
                          .getLayout()
                          .getBuildDirectory()
                          .file("tmp/" + DESCRIBE + "/tasks.json"));
            });
  }

  private static Map<File, File> byBuildFolder(List<Project> projects) {
    var folders = new HashMap<File, File>();
    for (Project project : projects) {
      folders.put(
          project.getLayout().getBuildDirectory().get().getAsFile(), project.getProjectDir());
    }
    return folders;
  }

  /** A skipped task neither downloads nor builds anything. */
  private static Callable<Object> unlessSkipped(Settings settings, Callable<Object> files) {
    return () -> settings.skip() ? List.of() : files.call();
  }
}
