package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.dotnet.project.ProjectFile.Item;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The C# projects under a root. */
public final class DotNetProjects {
  private static final String[] FEATURE_ITEMS = {
    "ReqnrollFeatureFile", "ReqnrollFeatureFiles", "SpecFlowFeatureFiles"
  };

  private final FileNames files;
  private final Set<String> folders = new HashSet<>();
  private final Map<String, DotNetProject> byPath = new LinkedHashMap<>();
  private final Map<String, DotNetProject> bySource = new HashMap<>();
  private final DotNetProject loose;

  public DotNetProjects(Workspace workspace) {
    files = new FileNames(workspace);
    List<String> paths =
        workspace.files().stream().filter(path -> Strings.CI.endsWith(path, ".csproj")).toList();
    paths.forEach(path -> folders.add(RootPaths.parent(path)));
    List<ProjectFile> read = paths.stream().map(path -> new ProjectFile(path, files)).toList();
    read.forEach(file -> byPath.put(file.path, project(file)));
    for (ProjectFile file : read) {
      DotNetProject project = Objects.requireNonNull(byPath.get(file.path));
      project.sources().forEach(source -> bySource.putIfAbsent(source, project));
      file.included("ProjectReference")
          .flatMap(item -> referredTo(file, item))
          .forEach(project.references()::add);
    }
    List<String> others =
        workspace.files().stream()
            .filter(path -> isSource(path) && !bySource.containsKey(path))
            .toList();
    loose =
        new DotNetProject(
            "",
            "",
            false,
            others,
            FileSelection.NONE,
            Map.of(),
            RunnerConfiguration.NONE,
            List.of());
  }

  /** Whether it is C# that someone wrote, unlike the code that is generated for a feature. */
  public static boolean isSource(String path) {
    return path.endsWith(".cs") && !path.endsWith(".feature.cs");
  }

  public List<DotNetProject> all() {
    return List.copyOf(byPath.values());
  }

  /** A project that compiles a file. All files that none does share one. */
  public DotNetProject ownerOf(String source) {
    return bySource.getOrDefault(source, loose);
  }

  /** Whether a file lies in a project and none compiles it, as with samples and templates. */
  public boolean isLeftOut(String source) {
    return !bySource.containsKey(source)
        && RootPaths.upFrom(RootPaths.parent(source)).stream().anyMatch(folders::contains);
  }

  /** The project that builds an assembly which another one names. */
  public Optional<DotNetProject> building(String assembly, DotNetProject user) {
    return Stream.concat(user.withReferences().stream(), byPath.values().stream())
        .filter(project -> project.assembly().equalsIgnoreCase(assembly))
        .findFirst();
  }

  private Stream<DotNetProject> referredTo(ProjectFile file, Item item) {
    String path = file.pathOf(item);
    return item.isComputed()
        ? byPath.values().stream()
            .filter(other -> RootPaths.name(other.path()).equalsIgnoreCase(RootPaths.name(path)))
        : files.matching(path).stream().map(byPath::get).filter(Objects::nonNull);
  }

  private DotNetProject project(ProjectFile file) {
    boolean listsSources =
        !file.isSdkStyle()
            || Strings.CI.equalsAny(
                "false",
                file.property("EnableDefaultCompileItems"),
                file.property("EnableDefaultItems"));
    List<String> sources = select(file, !listsSources, DotNetProjects::isSource, "Compile");
    var missing = new ArrayList<>(file.unread);
    missing.addAll(
        missing(
            file,
            file.included("Compile")
                .filter(item -> isSource(item.value()) && !item.value().contains("AssemblyInfo"))));
    return new DotNetProject(
        file.path,
        file.property("AssemblyName"),
        isPublished(file),
        sources,
        features(file),
        packages(file),
        RunnerConfiguration.of(file, files, missing),
        new ArrayList<>());
  }

  private boolean isPublished(ProjectFile file) {
    return !file.property("IsPackable").equalsIgnoreCase("false")
        && (Strings.CI.equalsAny(
                "true", file.property("IsPackable"), file.property("GeneratePackageOnBuild"))
            || Stream.of("PackageId", "PackageTags", "PackageLicenseExpression")
                .anyMatch(name -> !file.property(name).isEmpty())
            || !files.matching(RootPaths.join(file.folder(), "*.nuspec")).isEmpty());
  }

  /** An old project runs the features that it lists, unless it compiles all generated code. */
  private FileSelection features(ProjectFile file) {
    Predicate<String> isFeature = path -> path.endsWith(".feature");
    var features = new TreeSet<>(select(file, file.isSdkStyle(), isFeature, FEATURE_ITEMS));
    Stream<Item> items =
        file.isSdkStyle()
            ? file.included(FEATURE_ITEMS)
            : file.included("None", "Content", "SpecFlowFeatureFiles", "ReqnrollFeatureFiles");
    List<Item> named = items.filter(item -> isFeature.test(item.value())).toList();
    if (!file.isSdkStyle()) {
      named.forEach(item -> features.addAll(files.matching(file.pathOf(item))));
    }
    return FileSelection.stated(List.copyOf(features), missing(file, named.stream()));
  }

  private List<String> select(
      ProjectFile file, boolean withOwnFiles, Predicate<String> wanted, String... types) {
    var selected = new TreeSet<String>();
    if (withOwnFiles) {
      files.workspace.filesUnder(file.folder()).stream()
          .filter(path -> wanted.test(path) && isOwn(path, file.folder()))
          .forEach(selected::add);
    }
    for (Item item : file.items) {
      if (Strings.CI.equalsAny(item.type(), types)) {
        files.matching(file.pathOf(item)).stream()
            .filter(wanted)
            .forEach(item.removes() ? selected::remove : selected::add);
      }
    }
    return List.copyOf(selected);
  }

  private boolean isOwn(String path, String folder) {
    return !Strings.CI.startsWithAny(RootPaths.relative(path, folder), "bin/", "obj/")
        && RootPaths.nearest(RootPaths.parent(path), folders::contains).orElse("").equals(folder);
  }

  private static List<Missing> missing(ProjectFile file, Stream<Item> items) {
    return items
        .filter(item -> item.isComputed() || RootPaths.leavesRoot(file.pathOf(item)))
        .map(
            item ->
                item.isComputed()
                    ? Missing.outOfReach(
                        item.span(),
                        "`" + item.value() + "` is known only to the build",
                        "Write the path out.")
                    : Missing.outsideRoot(item.span(), file.pathOf(item)))
        .toList();
  }

  private static Map<String, String> packages(ProjectFile file) {
    var central = new HashMap<String, String>();
    file.included("PackageVersion")
        .forEach(item -> central.put(nameOf(item), item.metadata("Version")));
    var packages = new HashMap<String, String>();
    for (Item item :
        file.included("PackageReference", "GlobalPackageReference", "Reference").toList()) {
      String version = item.metadata("Version") + central.getOrDefault(nameOf(item), "");
      packages.put(nameOf(item), file.expand(version));
    }
    return packages;
  }

  private static String nameOf(Item item) {
    return StringUtils.substringBefore(item.value(), ',').toLowerCase(Locale.ROOT);
  }
}
