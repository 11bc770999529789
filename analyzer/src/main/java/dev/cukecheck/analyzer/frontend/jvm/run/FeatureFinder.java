package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.Project;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Finds the feature files that a run names. */
final class FeatureFinder {
  /** Feature files, and gaps for those that lie out of sight. */
  record Found(List<String> paths, List<Gap> gaps) {}

  private final Project project;
  private final List<String> features;
  private final Map<String, String> resourceNames = new HashMap<>();

  FeatureFinder(Workspace workspace, Project project) {
    this.project = project;
    features = workspace.files().stream().filter(path -> path.endsWith(".feature")).toList();
    for (String path : features) {
      project.resourceName(path).ifPresent(name -> resourceNames.put(path, name));
    }
  }

  Found find(Run run) {
    var paths = new TreeSet<String>();
    var gaps = new ArrayList<Gap>();
    for (PartialText written : run.features()) {
      String location =
          written.display().strip().replace('\\', '/').replaceAll("^file:|(?::\\d++)++$", "");
      List<String> found =
          location.startsWith(Run.CLASSPATH) ? onClassPath(location, run) : onDisk(location, run);
      paths.addAll(found);
      if (found.isEmpty() && (!written.isKnown() || liesElsewhere(location, run))) {
        gaps.add(
            Gap.of(
                    Gap.Kind.UNRESOLVED,
                    run.span(),
                    "the features at `%s` are not under the root".formatted(written.display()),
                    "Analyze a folder that holds them too, or correct the path.")
                .hidingUses(PartialText.UNKNOWN));
      }
    }
    return new Found(List.copyOf(paths), gaps);
  }

  /**
   * Beside other features, a path that leads nowhere is stale. But a jar or a folder above the root
   * may hold features, and a build may download them.
   */
  private boolean liesElsewhere(String location, Run run) {
    if (features.stream().noneMatch(path -> RootPaths.isWithin(path, run.home().module()))) {
      return true;
    }
    if (!location.startsWith(Run.CLASSPATH)) {
      return location.startsWith("..")
          && RootPaths.leavesRoot(RootPaths.join(run.home().module(), location));
    }
    String ownPackage = project.resourceName(run.span().path()).map(RootPaths::parent).orElse("");
    return !resource(location).equals(ownPackage);
  }

  private List<String> onClassPath(String location, Run run) {
    String resource = resource(location);
    ClassPath classPath = project.classPathOf(run.home());
    Predicate<String> visible = path -> classPath.contains(project.sourceSetOf(path));
    Predicate<String> named =
        path ->
            resourceNames.containsKey(path)
                && RootPaths.isWithin(resourceNames.get(path), resource);
    // Builds declare further resource folders, and dependencies, in ways that are not read.
    Predicate<String> namedInAnyFolder = path -> ("/" + path + "/").contains("/" + resource + "/");
    return firstHit(
        List.of(
            named.and(visible),
            namedInAnyFolder.and(visible),
            named.and(_ -> resource.contains("/"))));
  }

  /** Tests start in their module's folder, or in one further up. */
  private List<String> onDisk(String location, Run run) {
    return firstHit(
        RootPaths.upFrom(run.home().module()).stream()
            .map(folder -> RootPaths.join(folder, location))
            .<Predicate<String>>map(target -> path -> RootPaths.isWithin(path, target))
            .toList());
  }

  private List<String> firstHit(List<Predicate<String>> attempts) {
    return attempts.stream()
        .map(attempt -> features.stream().filter(attempt).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static String resource(String location) {
    return RootPaths.join("", StringUtils.strip(location.substring(Run.CLASSPATH.length()), "/"));
  }
}
