package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The sources of one assembly, its features, and what it refers to. Its path tells it from others.
 *
 * @param path the project file; empty for the sources that no project compiles
 * @param isPublished whether it is packed for NuGet, so that suites elsewhere may use its steps
 * @param references filled once all projects are known, since they may refer to each other
 */
public record DotNetProject(
    String path,
    String assembly,
    boolean isPublished,
    List<String> sources,
    FileSelection features,
    Map<String, String> packages,
    RunnerConfiguration configuration,
    List<DotNetProject> references) {

  /** This project, then those that it refers to, the nearest first. */
  public List<DotNetProject> withReferences() {
    return List.copyOf(Reachable.from(List.of(this), project -> project.references.stream()));
  }

  /** Whether it has a package that fits a regex, as {@code name/version} in lower case. */
  public boolean hasPackage(Pattern pattern) {
    return packages.entrySet().stream()
        .anyMatch(each -> pattern.matcher(each.getKey() + "/" + each.getValue()).lookingAt());
  }

  /** The same, be it through a project that it refers to. */
  public boolean usesPackage(Pattern pattern) {
    return withReferences().stream().anyMatch(project -> project.hasPackage(pattern));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DotNetProject project && path.equals(project.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public String toString() {
    return path;
  }
}
