package dev.cukecheck.plugin.maven;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.maven.model.Model;
import org.apache.maven.project.MavenProject;
import org.apache.maven.repository.internal.MavenWorkspaceReader;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** Serves the poms of all modules. Maven's own reader knows only those that it is building. */
final class ModulePoms implements MavenWorkspaceReader {
  private final WorkspaceRepository repository = new WorkspaceRepository("cukecheck");
  private final Map<String, MavenProject> byName;
  private final Optional<WorkspaceReader> mavens;

  ModulePoms(List<MavenProject> modules, @Nullable WorkspaceReader mavens) {
    this.mavens = Optional.ofNullable(mavens);
    byName =
        modules.stream()
            .collect(
                Collectors.toMap(
                    m -> String.join(":", m.getGroupId(), m.getArtifactId(), m.getVersion()),
                    module -> module));
  }

  /** The module that makes an artifact. */
  Optional<MavenProject> find(Artifact artifact) {
    return Optional.ofNullable(
        byName.get(
            String.join(
                ":", artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion())));
  }

  @Override
  public WorkspaceRepository getRepository() {
    return repository;
  }

  @Override
  public @Nullable Model findModel(Artifact artifact) {
    return find(artifact).map(MavenProject::getModel).orElse(null);
  }

  @Override
  public @Nullable File findArtifact(Artifact artifact) {
    return find(artifact)
        .filter(module -> artifact.getExtension().equals("pom"))
        .map(MavenProject::getFile)
        .or(() -> mavens.map(reader -> reader.findArtifact(artifact)))
        .orElse(null);
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return byName.values().stream()
        .filter(module -> module.getGroupId().equals(artifact.getGroupId()))
        .filter(module -> module.getArtifactId().equals(artifact.getArtifactId()))
        .map(MavenProject::getVersion)
        .toList();
  }
}
