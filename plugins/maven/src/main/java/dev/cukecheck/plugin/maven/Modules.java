package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.PluginException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingResult;

/** Finds the whole build, so that the verdict does not depend on where Maven was started. */
final class Modules {
  private Modules() {}

  static List<MavenProject> of(MavenSession session, ProjectBuilder builder) {
    List<MavenProject> loaded = session.getAllProjects();
    MavenProject started =
        loaded.stream().filter(MavenProject::isExecutionRoot).findFirst().orElse(loaded.get(0));
    MavenProject top = outermost(started);
    if (loaded.contains(top) && session.getRequest().isRecursive()) {
      return loaded;
    }
    var request = new DefaultProjectBuildingRequest(session.getProjectBuildingRequest());
    request.setResolveDependencies(false);
    try {
      return builder.build(List.of(top.getFile()), true, request).stream()
          .map(ProjectBuildingResult::getProject)
          .toList();
    } catch (ProjectBuildingException e) {
      throw new PluginException("cukecheck cannot read the modules of " + top.getFile(), e);
    }
  }

  /** The furthest parent that still builds the project as one of its modules. */
  static MavenProject outermost(MavenProject project) {
    MavenProject parent = project.getParent();
    boolean isModule =
        parent != null
            && parent.getFile() != null
            && parent.getModules().stream()
                .map(module -> folderOf(parent).resolve(module).normalize())
                .anyMatch(List.of(folderOf(project), project.getFile().toPath())::contains);
    return isModule ? outermost(parent) : project;
  }

  static Path commonFolder(List<MavenProject> modules) {
    Path common = folderOf(modules.get(0));
    for (MavenProject module : modules) {
      while (!folderOf(module).startsWith(common) && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }

  static Path folderOf(MavenProject project) {
    return project.getBasedir().toPath().normalize();
  }
}
