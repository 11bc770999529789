package dev.cukecheck.analyzer.frontend.jvm.project;

import static java.util.Comparator.comparingInt;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Lazy;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the folder that a dependency such as {@code project(':shop:steps')} means. */
final class GradleProjects {
  private static final Pattern PROJECT_DIR =
      Pattern.compile(
          "(?m)^\\h*+(?:findP|p)roject\\(['\"]:([\\w:.-]++)['\"]\\)[?!]*+\\.projectDir\\h*+="
              + "[^'\"\\n]*+['\"](?:\\$\\{?+(?:root|settings)Dir}?+/)?+([^'\"$]++)['\"]");
  private static final Pattern ROOT_NAME =
      Pattern.compile("rootProject\\.name\\h*+=\\h*+['\"]([\\w.-]++)");

  private final Workspace workspace;
  private final Collection<String> withBuildFile;
  private final Lazy<List<String>> withSources;

  /** For each folder, the folders that its settings give to projects. */
  private final Map<String, Map<String, String>> moved = new HashMap<>();

  GradleProjects(
      Workspace workspace, Collection<String> withBuildFile, Supplier<List<String>> withSources) {
    this.workspace = workspace;
    this.withBuildFile = withBuildFile;
    this.withSources = new Lazy<>(withSources);
  }

  /** Settings may name a script after its project, as in {@code auth/auth.gradle}. */
  static boolean isNamedAfterItsFolder(String path) {
    return (path.endsWith(".gradle") || path.endsWith(".gradle.kts"))
        && path.contains("/")
        && RootPaths.name(path).startsWith(RootPaths.name(RootPaths.parent(path)) + ".gradle");
  }

  /** For a project's path with slashes, as a module names it. */
  Optional<String> folderOf(String project, String from) {
    String wanted = loosely(project);
    Predicate<String> isNamed = folder -> ("/" + loosely(folder)).endsWith("/" + wanted);
    return RootPaths.upFrom(from).stream()
        .flatMap(
            folder -> Stream.ofNullable(moved.computeIfAbsent(folder, this::movedIn).get(wanted)))
        .findFirst()
        .or(() -> nearest(withBuildFile, isNamed, from))
        // A project needs no script of its own.
        .or(() -> nearest(withSources.get(), isNamed, from))
        .or(() -> RootPaths.nearest(from, folder -> isRootNamed(wanted, folder)))
        // Code in the settings often puts a prefix before each folder's name.
        .or(
            () ->
                nearest(
                    withSources.get(),
                    folder ->
                        !folder.equals(from) && project.endsWith("-" + RootPaths.name(folder)),
                    from));
  }

  /** Of the folders that pass a test, the one whose path has the most in common with another. */
  static Optional<String> nearest(Collection<String> folders, Predicate<String> test, String from) {
    return folders.stream()
        .filter(test)
        .max(comparingInt(folder -> StringUtils.indexOfDifference(folder, from + "/")));
  }

  private Stream<String> settingsIn(String folder) {
    return Stream.of("settings.gradle", "settings.gradle.kts")
        .map(name -> RootPaths.join(folder, name))
        .filter(workspace::isListed)
        .flatMap(path -> workspace.textIfReadable(path).stream());
  }

  private boolean isRootNamed(String wanted, String folder) {
    return settingsIn(folder)
        .flatMap(text -> ROOT_NAME.matcher(text).results())
        .anyMatch(name -> loosely(name.group(1)).equals(wanted));
  }

  private Map<String, String> movedIn(String folder) {
    var folders = new HashMap<String, String>();
    settingsIn(folder)
        .flatMap(text -> PROJECT_DIR.matcher(text).results())
        .forEach(
            line ->
                folders.put(
                    loosely(line.group(1).replace(':', '/')),
                    RootPaths.join(folder, line.group(2))));
    folders.values().removeIf(path -> !workspace.isDirectory(path));
    return folders;
  }

  /** Gradle's accessors write {@code shared-steps} as {@code sharedSteps}. */
  private static String loosely(String path) {
    return path.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }
}
