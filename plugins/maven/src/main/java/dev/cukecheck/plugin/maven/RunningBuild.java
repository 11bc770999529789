package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.Cukecheck;
import dev.cukecheck.plugin.PluginException;
import dev.cukecheck.plugin.RuntimeArchive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** What the goals ask of the Maven that runs them. */
final class RunningBuild {
  private final MavenSession session;
  private final MavenProject project;
  private final MojoExecution execution;
  private final RepositorySystem repositories;
  private final ProjectBuilder projectBuilder;
  private final ProjectDependenciesResolver resolver;

  @Inject
  RunningBuild(
      MavenSession session,
      MavenProject project,
      MojoExecution execution,
      RepositorySystem repositories,
      ProjectBuilder projectBuilder,
      ProjectDependenciesResolver resolver) {
    this.session = session;
    this.project = project;
    this.execution = execution;
    this.repositories = repositories;
    this.projectBuilder = projectBuilder;
    this.resolver = resolver;
  }

  /** Resolves the runtime, which is unpacked beside the artifacts so that CI caches keep it. */
  Cukecheck cukecheck() {
    String coordinates = RuntimeArchive.coordinates(execution.getVersion());
    String[] parts = coordinates.split(":", -1);
    var sources = new ArrayList<>(project.getRemotePluginRepositories());
    sources.addAll(project.getRemoteProjectRepositories());
    var request =
        new ArtifactRequest(
            new DefaultArtifact(parts[0], parts[1], parts[3], "zip", parts[2]), sources, null);
    RepositorySystemSession repositorySession = session.getRepositorySession();
    try {
      return new Cukecheck(
          repositories.resolveArtifact(repositorySession, request).getArtifact().getFile().toPath(),
          repositorySession.getLocalRepository().getBasedir().toPath().resolve(".cache/cukecheck"),
          Path.of(project.getBuild().getDirectory(), "cukecheck"));
    } catch (ArtifactResolutionException e) {
      throw new PluginException("cukecheck cannot get its runtime, " + coordinates, e);
    }
  }

  /** All modules of the build, whichever of them Maven was asked to build. */
  List<MavenProject> modules() {
    return Modules.of(session, projectBuilder);
  }

  /** How the modules under a folder run Cucumber. */
  List<BuildTask> testTasks(List<MavenProject> modules, Path root) {
    List<MavenProject> own =
        modules.stream().filter(module -> Modules.folderOf(module).startsWith(root)).toList();
    var classPaths = new ClassPathResolver(resolver, session.getRepositorySession(), own);
    var tasks = new ArrayList<BuildTask>();
    for (MavenProject module : own) {
      var tests = new TestExecutions(module, session.getUserProperties(), System.getenv());
      if (!tests.isEmpty()) {
        classPaths.ifCucumberIsOn(module).map(tests::tasks).ifPresent(tasks::addAll);
      }
    }
    return tasks;
  }

  /** True once for each key in a build, also where modules are built in parallel. */
  boolean isFirstToAsk(Object key) {
    return session.getRepositorySession().getData().set(key, null, true);
  }
}
