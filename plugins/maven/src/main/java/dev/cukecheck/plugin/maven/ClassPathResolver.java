package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.PluginException;
import dev.cukecheck.plugin.TestClassPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;

/** Resolves the test class paths of modules, none of which need have been compiled. */
final class ClassPathResolver {
  private static final Set<String> CUCUMBER_GROUPS = Set.of("io.cucumber", "info.cukes");

  private final ProjectDependenciesResolver resolver;
  private final ModulePoms modules;
  private final RepositorySystemSession session;

  ClassPathResolver(
      ProjectDependenciesResolver resolver,
      RepositorySystemSession session,
      List<MavenProject> modules) {
    this.resolver = resolver;
    this.modules = new ModulePoms(modules, session.getWorkspaceReader());
    this.session = new DefaultRepositorySystemSession(session).setWorkspaceReader(this.modules);
  }

  /** Empty for a module without Cucumber, whose jars are then not downloaded. */
  Optional<TestClassPath> ifCucumberIsOn(MavenProject module) {
    if (dependencies(module, artifact -> false).stream()
        .noneMatch(artifact -> CUCUMBER_GROUPS.contains(artifact.getGroupId()))) {
      return Optional.empty();
    }
    var classPath = new TestClassPath();
    for (Artifact artifact : dependencies(module, each -> modules.find(each).isEmpty())) {
      modules
          .find(artifact)
          .ifPresentOrElse(
              sibling ->
                  classPath.addModule(
                      Modules.folderOf(sibling), artifact.getClassifier().equals("tests")),
              () -> classPath.addLibrary(artifact.getFile().toPath()));
    }
    return Optional.of(classPath);
  }

  private List<Artifact> dependencies(MavenProject module, Predicate<Artifact> needsFile) {
    var request = new DefaultDependencyResolutionRequest(module, session);
    request.setResolutionFilter(
        (node, parents) -> node.getDependency() != null && needsFile.test(node.getArtifact()));
    try {
      var artifacts = new ArrayList<Artifact>();
      collect(resolver.resolve(request).getDependencyGraph(), artifacts);
      return artifacts;
    } catch (DependencyResolutionException e) {
      throw new PluginException("cukecheck cannot get the class path of " + module.getId(), e);
    }
  }

  private static void collect(DependencyNode node, List<Artifact> artifacts) {
    for (DependencyNode child : node.getChildren()) {
      artifacts.add(child.getArtifact());
      collect(child, artifacts);
    }
  }
}
