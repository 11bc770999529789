package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The sources of one assembly, its features, and what it refers to. */
public final class DotNetProject {
  private final String path;
  private final String assembly;
  private final boolean published;
  private final List<String> sources;
  private final FileSelection features;
  private final Map<String, String> packages;
  private final RunnerConfiguration configuration;
  final List<DotNetProject> references = new ArrayList<>();

  DotNetProject(
      String path,
      String assembly,
      boolean published,
      List<String> sources,
      FileSelection features,
      Map<String, String> packages,
      RunnerConfiguration configuration) {
    this.path = path;
    this.assembly = assembly;
    this.published = published;
    this.sources = sources;
    this.features = features;
    this.packages = packages;
    this.configuration = configuration;
  }

  /** The project file; empty for the sources that no project compiles. */
  public String path() {
    return path;
  }

  public String assembly() {
    return assembly;
  }

  /** Whether it is packed for NuGet, so that suites elsewhere may use its steps. */
  public boolean isPublished() {
    return published;
  }

  public List<String> sources() {
    return sources;
  }

  public FileSelection features() {
    return features;
  }

  public RunnerConfiguration configuration() {
    return configuration;
  }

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
}
