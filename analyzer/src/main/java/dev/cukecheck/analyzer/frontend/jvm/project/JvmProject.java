package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;

/** The Maven and Gradle modules under a root. No build tool is run. */
public final class JvmProject {
  private static final Set<String> BUILD_FILES =
      Set.of("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties");
  private static final Pattern SOURCE_FOLDER =
      Pattern.compile("(?:^|/)src/([^/]++)/(?:java|kotlin|groovy|scala|resources|features)/");
  private static final Pattern PROPERTY_REFERENCE = Pattern.compile("\\$?\\{?([a-zA-Z][\\w.-]*)}?");
  private static final Pattern CUCUMBER_ARTIFACT =
      Pattern.compile("cucumber-(?:java8?|core|bom|junit.*|testng|spring|picocontainer|guice)");

  /** The first of these names came back with Cucumber 6, which a file's imports then show. */
  private static final Map<String, String> BROUGHT_BY_SERENITY =
      Map.of(
          "serenity-cucumber",
          "2.4",
          "serenity-cucumber4",
          "4.8",
          "serenity-cucumber5",
          "5.0",
          "serenity-cucumber6",
          "6.0");

  private static final int MAX_PROPERTY_HOPS = 8;

  private final Map<String, List<BuildFile>> buildFiles = new LinkedHashMap<>();
  private final Map<SourceSet, ClassPath> classPaths = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  public JvmProject(Workspace workspace) {
    for (String path : workspace.files()) {
      if (BUILD_FILES.contains(RootPaths.name(path))) {
        try {
          String text = workspace.text(path);
          BuildFile file =
              path.endsWith(".xml") ? MavenPom.read(path, text) : GradleScript.read(path, text);
          buildFiles.computeIfAbsent(RootPaths.parent(path), _ -> new ArrayList<>()).add(file);
        } catch (XMLStreamException | CannotCheckException e) {
          buildFiles.putIfAbsent(RootPaths.parent(path), new ArrayList<>());
          warnings.add(
              "the dependencies in %s are unknown: %s"
                  .formatted(path, StringUtils.normalizeSpace(e.getMessage())));
        }
      }
    }
  }

  public List<String> warnings() {
    return warnings;
  }

  public SourceSet sourceSetOf(String path) {
    String module =
        RootPaths.upFrom(RootPaths.parent(path)).stream()
            .filter(buildFiles::containsKey)
            .findFirst()
            .orElse("");
    // A Gradle subproject needs no script of its own.
    Matcher folder = SOURCE_FOLDER.matcher(path).region(module.length(), path.length());
    return folder.find()
        ? new SourceSet(path.substring(0, folder.start()), folder.group(1))
        : new SourceSet(module, "");
  }

  /** A file's name on the class path, if it lies in a conventional source folder. */
  public Optional<String> resourceName(String path) {
    Matcher folder =
        SOURCE_FOLDER.matcher(path).region(sourceSetOf(path).module().length(), path.length());
    return folder.find() ? Optional.of(path.substring(folder.end())) : Optional.empty();
  }

  /** The build files of a module and of the folders around it, nearest first. */
  public List<BuildFile> buildFilesOf(String module) {
    return RootPaths.upFrom(module).stream()
        .flatMap(folder -> buildFiles.getOrDefault(folder, List.of()).stream())
        .toList();
  }

  /** The version of Cucumber-JVM that a module's build names. */
  public Optional<String> cucumberVersion(String module) {
    List<BuildFile> files = buildFilesOf(module);
    return files.stream()
        .flatMap(file -> Stream.concat(file.dependencies().stream(), file.managed().stream()))
        .filter(dependency -> CUCUMBER_ARTIFACT.matcher(dependency.artifact()).matches())
        // Other artifacts are often left behind at an older version than the one that runs.
        .sorted(Comparator.comparing(dependency -> !dependency.artifact().contains("java")))
        .map(d -> d.group().equals("info.cukes") ? "1.2" : expand(d.version(), files))
        .filter(version -> !version.isEmpty())
        .findFirst()
        .or(
            () ->
                dependenciesOf(module).stream()
                    .map(dependency -> BROUGHT_BY_SERENITY.get(dependency.artifact()))
                    .filter(Objects::nonNull)
                    .findFirst());
  }

  public ClassPath classPathOf(SourceSet sourceSet) {
    return classPaths.computeIfAbsent(sourceSet, this::assemble);
  }

  private ClassPath assemble(SourceSet own) {
    var modules = new ArrayList<>(List.of(own.module()));
    var withTests = new ArrayList<String>();
    var libraries = new ArrayList<Dependency>();
    for (int i = 0; i < modules.size(); i++) {
      String module = modules.get(i);
      for (Dependency dependency : dependenciesOf(module)) {
        Optional<String> target = moduleOf(dependency, module);
        target.filter(found -> !modules.contains(found)).ifPresent(modules::add);
        target.filter(_ -> dependency.withTests()).ifPresent(withTests::add);
        if (target.isEmpty()) {
          libraries.add(dependency);
        }
      }
    }
    return new ClassPath(own, modules, withTests, libraries, buildFilesOf(own.module()));
  }

  private List<Dependency> dependenciesOf(String module) {
    // A script further up names projects for many reasons other than to depend on them.
    return buildFilesOf(module).stream()
        .flatMap(
            file ->
                file.dependencies().stream()
                    .filter(
                        d -> !d.group().isEmpty() || RootPaths.parent(file.path()).equals(module)))
        .toList();
  }

  private Optional<String> moduleOf(Dependency dependency, String from) {
    String path = "/" + loosely(dependency.artifact());
    return buildFiles.entrySet().stream()
        .filter(
            module ->
                dependency.group().isEmpty()
                    ? ("/" + loosely(module.getKey())).endsWith(path)
                    : module.getValue().stream()
                        .anyMatch(file -> file.artifact().equals(dependency.artifact())))
        .map(Map.Entry::getKey)
        .max(Comparator.comparingInt(folder -> StringUtils.indexOfDifference(folder, from + "/")));
  }

  /** Gradle's accessors write {@code shared-steps} as {@code sharedSteps}. */
  private static String loosely(String path) {
    return path.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }

  private static String expand(String version, List<BuildFile> files) {
    String value = version;
    for (int hops = 0; hops < MAX_PROPERTY_HOPS; hops++) {
      Matcher reference = PROPERTY_REFERENCE.matcher(value);
      if (!reference.matches()) {
        return value;
      }
      value =
          files.stream()
              .map(file -> file.properties().get(reference.group(1)))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse("");
    }
    return "";
  }
}
