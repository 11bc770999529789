package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Finds the feature files that a run names. */
final class FeatureFinder {

  private final Workspace workspace;
  private final JvmProject project;
  private final List<String> features;
  private final Map<String, String> resourceNames = new HashMap<>();

  FeatureFinder(Workspace workspace, JvmProject project) {
    this.workspace = workspace;
    this.project = project;
    features = workspace.files().stream().filter(path -> path.endsWith(".feature")).toList();
    for (String path : features) {
      project.resourceName(path).ifPresent(name -> resourceNames.put(path, name));
    }
  }

  FileSelection find(RunOptions run) {
    List<PartialText> locations = run.options().get(Option.FEATURES);
    var paths = new TreeSet<String>();
    var missing = new ArrayList<Missing>();
    for (PartialText written : locations) {
      String location =
          written.display().strip().replace('\\', '/').replaceAll("^file:|(?::\\d++)++$", "");
      List<String> found =
          location.startsWith(RunOptions.CLASSPATH)
              ? onClassPath(location, run)
              : onDisk(location, run);
      FileSelection unlisted = written.isKnown() ? unlisted(location, run) : FileSelection.NONE;
      paths.addAll(found);
      paths.addAll(unlisted.files());
      // A path after an at sign lists the scenarios that failed in another run.
      if (found.isEmpty() && unlisted.files().isEmpty() && !location.startsWith("@")) {
        unlisted.missing().stream()
            .findFirst()
            .or(() -> whyMissing(written, location, run))
            .ifPresent(missing::add);
      }
    }
    // Without any, they are left to the command line.
    return locations.isEmpty()
        ? FileSelection.NONE
        : FileSelection.stated(List.copyOf(paths), missing);
  }

  /** What the runner finds in its own module, be it generated, hidden or ignored. */
  private FileSelection unlisted(String location, RunOptions run) {
    String module = run.home().module();
    String path =
        RootPaths.join(
            module,
            location.startsWith(RunOptions.CLASSPATH)
                ? "src/%s/resources/%s".formatted(run.home().name(), resource(location))
                : location);
    if (RootPaths.leavesRoot(path) || RootPaths.isWithin(module, path)) {
      return FileSelection.NONE;
    }
    String glob = Glob.escape(path) + (path.endsWith(".feature") ? "" : "/**/*.feature");
    return FileSelection.matching(workspace, glob, run::span).optional();
  }

  private Optional<Missing> whyMissing(PartialText written, String location, RunOptions run) {
    if (!written.isKnown()) {
      String remedy = "Write the path out, or select the files with `features`.";
      return Optional.of(Missing.outOfReach(run.span(), "their path is computed", remedy));
    }
    if (liesElsewhere(location, run)) {
      String reason = "`%s` is not under the root".formatted(written.display());
      String remedy = "Analyze a folder that holds them too, or correct the path.";
      return Optional.of(Missing.outOfReach(run.span(), reason, remedy));
    }
    return location.startsWith(RunOptions.CLASSPATH)
        ? Optional.empty()
        : Optional.of(Missing.absent(run.span(), RootPaths.join(run.home().module(), location)));
  }

  /** A jar or a folder above the root may hold features, and a build may download them. */
  private boolean liesElsewhere(String location, RunOptions run) {
    if (features.stream().noneMatch(path -> RootPaths.isWithin(path, run.home().module()))) {
      return true;
    }
    if (!location.startsWith(RunOptions.CLASSPATH)) {
      return location.startsWith("..")
          && RootPaths.leavesRoot(RootPaths.join(run.home().module(), location));
    }
    String ownPackage = project.resourceName(run.span().path()).map(RootPaths::parent).orElse("");
    return !resource(location).equals(ownPackage);
  }

  private List<String> onClassPath(String location, RunOptions run) {
    String resource = resource(location);
    Predicate<String> visible = path -> project.isOnClassPath(path, run.home());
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
  private List<String> onDisk(String location, RunOptions run) {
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
    return RootPaths.join(
        "", StringUtils.strip(location.substring(RunOptions.CLASSPATH.length()), "/"));
  }
}
