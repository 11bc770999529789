package dev.cukecheck.analyzer.frontend.jvm.project;

import static java.util.Comparator.comparingInt;

import dev.cukecheck.analyzer.config.BuildTask;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.ClassPathReader;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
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
          "serenity-cucumber", "2.4",
          "serenity-cucumber4", "4.8",
          "serenity-cucumber5", "5.0",
          "serenity-cucumber6", "6.0");

  private static final Pattern ADDS_CODE =
      Pattern.compile(
          "add-(?:test-)?source|generate-(?:test-)?sources|\\bunpack|(?m:^(?!.*javaagent).*\\.jar\\b)");

  private static final int MAX_PROPERTY_HOPS = 8;

  private final Map<String, List<BuildFile>> buildFiles = new LinkedHashMap<>();
  private final Map<SourceSet, ClassPath> classPaths = new HashMap<>();
  private final Map<Map.Entry<SourceSet, Set<String>>, ClassPath> classPathsByProfiles =
      new HashMap<>();
  private final Map<String, List<VersionCatalog>> catalogs = new HashMap<>();
  private final Map<String, List<BuildFile>> lineages = new ConcurrentHashMap<>();
  private final Map<SourceSet, List<TestTask>> testTasks = new HashMap<>();

  private final Map<String, Optional<String>> versions = new HashMap<>();

  private final GradleProjects gradleProjects;
  private final Settings settings;
  private final ClassPathReader reader;

  public JvmProject(
      Workspace workspace, Settings settings, ClassPathReader reader, Remarks remarks) {
    this.settings = settings;
    this.reader = reader;
    gradleProjects =
        new GradleProjects(
            workspace,
            buildFiles.keySet(),
            () ->
                workspace.files().stream()
                    .map(path -> sourceSetOf(path).module())
                    .distinct()
                    .toList());

    for (String path : workspace.files()) {
      if (BUILD_FILES.contains(RootPaths.name(path))
          || GradleProjects.isNamedAfterItsFolder(path)) {
        try {
          String text = workspace.text(path);
          BuildFile file =
              path.endsWith(".xml")
                  ? MavenPom.read(path, text)
                  : GradleScript.read(path, text, catalogsFor(workspace, path));
          buildFiles.computeIfAbsent(RootPaths.parent(path), _ -> new ArrayList<>()).add(file);
        } catch (XMLStreamException | CannotCheckException e) {
          buildFiles.putIfAbsent(RootPaths.parent(path), new ArrayList<>());
          remarks.warn(
              "the dependencies in %s are unknown: %s"
                  .formatted(path, StringUtils.normalizeSpace(e.getMessage())));
        }
      }
    }
  }

  /** The catalogs in the nearest {@code gradle} folder that has any. */
  private List<VersionCatalog> catalogsFor(Workspace workspace, String script) {
    return RootPaths.upFrom(RootPaths.parent(script)).stream()
        .map(folder -> RootPaths.join(folder, "gradle"))
        .map(folder -> catalogs.computeIfAbsent(folder, _ -> VersionCatalog.in(workspace, folder)))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  public SourceSet sourceSetOf(String path) {
    String module = RootPaths.nearest(RootPaths.parent(path), buildFiles::containsKey).orElse("");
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

  /** The build files of a module, then its parent poms or the Gradle scripts around it. */
  public List<BuildFile> buildFilesOf(String module) {
    return lineages.computeIfAbsent(module, this::lineageOf);
  }

  private List<BuildFile> lineageOf(String module) {
    var files = new ArrayList<BuildFile>();
    for (String folder : RootPaths.upFrom(module)) {
      boolean hasPom = files.stream().anyMatch(BuildFile::isMaven);
      buildFiles.getOrDefault(folder, List.of()).stream()
          .filter(file -> !hasPom || !file.isMaven())
          .forEach(files::add);
    }
    for (int i = 0; i < files.size(); i++) {
      parentOf(files.get(i)).filter(parent -> !files.contains(parent)).ifPresent(files::add);
    }
    return List.copyOf(files);
  }

  private Optional<BuildFile> parentOf(BuildFile child) {
    String parent = child.parent();
    return parent.isEmpty()
        ? Optional.empty()
        : buildFiles.values().stream()
            .flatMap(List::stream)
            .filter(file -> !file.path().equals(child.path()) && file.artifact().equals(parent))
            .max(comparingInt(file -> StringUtils.indexOfDifference(file.path(), child.path())));
  }

  /** The ways in which the build runs a source set's tests, as far as they pass options. */
  public List<TestTask> testTasksOf(SourceSet home) {
    return testTasks.computeIfAbsent(home, this::readTestTasks);
  }

  private List<TestTask> readTestTasks(SourceSet home) {
    List<BuildFile> files = buildFilesOf(home.module());
    var written = new ArrayList<>(MavenTests.of(files));
    written.addAll(GradleTests.of(files, home));
    // The user's system properties beat those of any task.
    return TestTask.merge(reportedFor(home), written).stream()
        .map(task -> task.withSystemProperties(settings.systemProperties()))
        .toList();
  }

  /** How a runner is started that no task runs. */
  public TestTask plainTask() {
    return TestTask.PLAIN.withSystemProperties(settings.systemProperties());
  }

  /** Whether the user or the running build has said what a source set's tests are given. */
  public boolean knowsOptionsOf(SourceSet home) {
    return !reportedFor(home).isEmpty() || !settings.systemProperties().isEmpty();
  }

  /** The jars that the running build gives to a source set's tests, and those of the user. */
  public CompiledClasses compiledClassesOf(SourceSet home) {
    Stream<String> ofBuild = reportedFor(home).stream().flatMap(task -> task.classpath().stream());
    return reader.open(Stream.concat(ofBuild, settings.classpath().stream()).toList());
  }

  /** The tasks that run a source set; where none says so, all those of its module. */
  private List<BuildTask> reportedFor(SourceSet home) {
    List<BuildTask> all =
        settings.buildTasks().stream().filter(t -> t.module().equals(home.module())).toList();
    List<BuildTask> own = all.stream().filter(t -> t.sourceSets().contains(home.name())).toList();
    return own.isEmpty() ? all : own;
  }

  /** The version of Cucumber-JVM on a module's class path, or else the one that its build names. */
  public Optional<String> cucumberVersion(String module) {
    return versions.computeIfAbsent(
        module,
        _ ->
            compiledClassesOf(new SourceSet(module, ""))
                .cucumberVersion()
                .or(() -> namedVersion(module)));
  }

  private Optional<String> namedVersion(String module) {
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

  /** The class path with all Maven profiles active. */
  public ClassPath classPathOf(SourceSet sourceSet) {
    return classPaths.computeIfAbsent(
        sourceSet, _ -> assemble(sourceSet, _ -> true, unwrittenModulesOf(sourceSet)));
  }

  /** Whether a dependency that was not found under the root is a module of the same build. */
  public boolean isLostModule(Dependency library) {
    // A parent that is read may take the version from a bill of materials.
    return library.isModule()
        && (!library.version().isEmpty()
            || buildFilesOf(RootPaths.parent(library.span().path())).stream()
                .filter(file -> file.path().equals(library.span().path()))
                .allMatch(file -> parentOf(file).isEmpty()));
  }

  /** Whether a file is on the class path of a source set. */
  public boolean isOnClassPath(String path, SourceSet home) {
    return classPathOf(home).contains(sourceSetOf(path));
  }

  /** The class path with only these Maven profiles active. */
  public ClassPath classPathOf(SourceSet sourceSet, Set<String> profiles) {
    return classPathsByProfiles.computeIfAbsent(
        Map.entry(sourceSet, profiles),
        _ -> assemble(sourceSet, profiles::contains, unwrittenModulesOf(sourceSet)));
  }

  /** The modules that the running build puts on a class path, in ways that are not read. */
  private List<String> unwrittenModulesOf(SourceSet home) {
    var modules = new ArrayList<String>();
    for (BuildTask task : reportedFor(home)) {
      modules.addAll(task.modules());
      modules.addAll(task.modulesWithTests());
    }
    if (!modules.isEmpty()) {
      modules.removeAll(assemble(home, _ -> true, List.of()).modules());
    }
    return modules;
  }

  private ClassPath assemble(
      SourceSet own, Predicate<String> isActive, List<String> unwrittenModules) {
    // A module that is reached on several paths loses only what all of them exclude.
    var exclusions = new LinkedHashMap<String, Set<String>>(Map.of(own.module(), Set.of()));
    var waiting = new ArrayDeque<>(List.of(own.module()));
    var withTests = new ArrayList<String>();
    var libraries = new LinkedHashSet<Dependency>();
    var profiles = new LinkedHashSet<String>();
    while (!waiting.isEmpty()) {
      String module = waiting.remove();
      Set<String> excluded = exclusions.getOrDefault(module, Set.of());
      for (Dependency dependency : dependenciesOf(module)) {
        if (excluded.contains("*")
            || excluded.contains(dependency.artifact())
            || !(dependency.isPassedOn() || module.equals(own.module()))
            || !(dependency.profile().isEmpty() || isActive.test(dependency.profile()))) {
          continue;
        }
        String target = moduleOf(dependency, module).orElse(null);
        if (target == null) {
          libraries.add(dependency);
          continue;
        }
        var below = new HashSet<>(excluded);
        below.addAll(dependency.exclusions());
        Set<String> before = exclusions.get(target);
        below.retainAll(Objects.requireNonNullElse(before, below));
        if (!below.equals(before)) {
          exclusions.put(target, below);
          waiting.add(target);
        }
        if (dependency.withTests()) {
          withTests.add(target);
        }
        profiles.add(dependency.profile());
      }
    }
    profiles.remove("");
    var modules = new LinkedHashSet<>(exclusions.keySet());
    modules.addAll(unwrittenModules);
    reportedFor(own).forEach(task -> withTests.addAll(task.modulesWithTests()));
    return new ClassPath(
        own,
        List.copyOf(modules),
        withTests,
        List.copyOf(libraries),
        buildFilesOf(own.module()),
        List.copyOf(profiles),
        modules.stream().allMatch(this::showsAllDependencies));
  }

  /** A parent pom from elsewhere may add any, and so may a Gradle script's code. */
  private boolean showsAllDependencies(String module) {
    List<BuildFile> files = buildFilesOf(module);
    return !files.isEmpty() && files.stream().allMatch(this::showsAll);
  }

  private boolean showsAll(BuildFile file) {
    String parent = file.parent();
    return !ADDS_CODE.matcher(file.text()).find()
        && (file.isMaven()
            ? parent.isEmpty() || parent.startsWith("spring-boot") || parentOf(file).isPresent()
            : GradleScript.showsAllDependencies(file));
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
    return dependency.group().isEmpty()
        ? gradleProjects.folderOf(dependency.artifact(), from)
        : GradleProjects.nearest(
            buildFiles.keySet(),
            module ->
                buildFiles.getOrDefault(module, List.of()).stream()
                    .anyMatch(file -> file.artifact().equals(dependency.artifact())),
            from);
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
