package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.RuntimeArchive;
import java.io.File;
import java.util.List;
import java.util.concurrent.Callable;
import org.gradle.api.GradleException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.plugins.ExtraPropertiesExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds the tasks that run cukecheck, and makes {@code check} run the analysis. */
public final class CukecheckPlugin implements Plugin<Project> {
  private static final String SHARED = "dev.cukecheck";

  /** What the first project to apply the plugin makes for the whole build. */
  private record Shared(CukecheckExtension extension, String analyzeTask) {}

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(LifecycleBasePlugin.class);
    Shared shared = sharedBy(project);
    project.getExtensions().add(CukecheckExtension.class, "cukecheck", shared.extension());
    var settings = new Settings(shared.extension(), project.getProviders());
    configureTasks(project, settings);
    registerConform(project, settings);
    project.getTasks().named("check", check -> check.dependsOn(shared.analyzeTask()));
  }

  private static Shared sharedBy(Project project) {
    ExtraPropertiesExtension build = project.getGradle().getExtensions().getExtraProperties();
    if (!build.has(SHARED)) {
      CukecheckExtension extension = project.getObjects().newInstance(CukecheckExtension.class);
      extension.getRoot().convention(project.getRootProject().getLayout().getProjectDirectory());
      SuiteTasks.register(project, extension);
      build.set(SHARED, new Shared(extension, project.absoluteProjectPath(SuiteTasks.ANALYZE)));
    }
    if (build.get(SHARED) instanceof Shared shared) {
      return shared;
    }
    throw new GradleException(
        "Several projects load the cukecheck plugin separately. Apply it to the root project alone:"
            + " it checks the whole build.");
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
              task.getRuntime().from(settings.unlessSkipped(() -> runtime));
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
              task.getClasspath().from(settings.unlessSkipped(testClassPath));
              task.getOptions().set(project.provider(settings::conformOptions));
            });
  }
}
