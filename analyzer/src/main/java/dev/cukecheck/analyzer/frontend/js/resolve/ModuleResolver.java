package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.frontend.js.resolve.Resolution.External;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution.Unresolved;
import dev.cukecheck.analyzer.source.KeptAnswers;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Resolves import specifiers without leaving the root. Safe on any thread. */
public final class ModuleResolver {
  private static final String INSTALLED = "node_modules/";
  private static final List<String> CONFIGURATIONS =
      List.of("package.json", "tsconfig.json", "jsconfig.json", "pnpm-workspace.yaml");
  private static final List<String> FOLDER_NAMES = List.of("", ".", "..");
  private static final Pattern NO_PACKAGE_NAME = Pattern.compile("@/|@[^/]*$|[~#$]");
  private static final Unresolved OUTSIDE = new Unresolved("it lies outside the root");
  private static final Unresolved MISSING = new Unresolved("no such file lies under the root");

  private final Workspace workspace;
  private final Predicate<String> isFramework;
  private final DataFiles data;
  private final LocalPackages packages;
  private final TsConfigs configs;
  private final BundlerAliases aliases;
  private final KeptAnswers<Request, Resolution> resolved;
  private final Map<String, String> configuredFolders = new ConcurrentHashMap<>();
  private final Map<List<String>, Optional<String>> installedFolders = new ConcurrentHashMap<>();

  private record Request(String specifier, String folder, boolean fromTypeScript) {}

  /** The predicate tells the package names whose meaning is known without reading their files. */
  public ModuleResolver(Workspace version, Predicate<String> isFramework) {
    resolved = KeptAnswers.to(Request.class, version);
    workspace = resolved.workspace();
    this.isFramework = isFramework;
    data = new DataFiles(workspace);
    packages = new LocalPackages(workspace, data);
    configs = new TsConfigs(workspace, data, packages);
    aliases = new BundlerAliases(workspace);
  }

  /** Where a specifier leads when the file at {@code importer} imports or requires it. */
  public Resolution resolve(String specifier, String importer) {
    String folder = RootPaths.parent(importer);
    return resolved.get(
        new Request(
            specifier,
            isRelative(specifier) ? folder : nearestConfigured(folder),
            Scripts.isTypeScript(importer)),
        this::resolve);
  }

  private static boolean isRelative(String specifier) {
    return specifier.startsWith("/")
        || RootPaths.isWithin(specifier, ".")
        || RootPaths.isWithin(specifier, "..");
  }

  /** The nearest folder that has a say in where names lead. All below it share its answers. */
  private String nearestConfigured(String folder) {
    String nearest = configuredFolders.get(folder);
    if (nearest == null) {
      boolean hasASay =
          folder.isEmpty()
              || RootPaths.isInstalled(folder)
              || workspace.isDirectory(RootPaths.join(folder, "node_modules"))
              || CONFIGURATIONS.stream()
                  .anyMatch(name -> workspace.isFile(RootPaths.join(folder, name)));
      nearest = hasASay ? folder : nearestConfigured(RootPaths.parent(folder));
      configuredFolders.put(folder, nearest);
    }
    return nearest;
  }

  private Resolution resolve(Request request) {
    String specifier = request.specifier();
    if (isFramework.test(specifier) || specifier.startsWith("node:")) {
      return new External(specifier);
    }
    if (isRelative(specifier)) {
      return atPath(RootPaths.join(request.folder(), specifier), request);
    }
    return byAlias(request)
        .or(() -> byPackageImports(request))
        .or(() -> byBundlerAlias(request))
        .or(() -> byPackageName(specifier, request))
        .orElseGet(() -> unmapped(request));
  }

  /** The real folder of the installed package that a specifier names, hoisted or linked. */
  public Optional<String> installedFolder(String specifier, String importer) {
    return installedFolders.computeIfAbsent(
        List.of(specifier, nearestConfigured(RootPaths.parent(importer))),
        key ->
            RootPaths.upFrom(key.getLast()).stream()
                .map(
                    folder ->
                        RootPaths.join(folder, INSTALLED + PackageSpecifier.of(specifier).name()))
                .filter(workspace::isDirectory)
                .findFirst()
                .flatMap(workspace::realPath));
  }

  /** The file to which the specifier of an {@link External} module leads, if that is installed. */
  public Optional<String> installedFile(String specifier, String importer) {
    String subpath = PackageSpecifier.of(specifier).subpath();
    return installedFolder(specifier, importer)
        .flatMap(folder -> entry(folder, subpath, new Request(specifier, folder, false), true));
  }

  /** The path that {@code require.resolve} gives; for a missing package, where it would lie. */
  public Optional<String> locate(String specifier, String importer) {
    return switch (resolve(specifier, importer)) {
      case Resolution.File(String path) -> Optional.of(path);
      case External(String name) -> {
        String project = data.packageOf(RootPaths.parent(importer));
        yield Optional.of(
            installedFile(name, importer).orElse(RootPaths.join(project, INSTALLED + name)));
      }
      case Unresolved _ -> Optional.empty();
    };
  }

  /** The paths, from its folder, that a package's manifest gives as its entries. */
  public List<String> entryPoints(String folder) {
    JsonNode manifest = data.manifest(folder);
    return Stream.concat(mainFields(manifest), Subpaths.leaves(manifest.path("exports"))).toList();
  }

  /** The project's JSON and YAML files. */
  public DataFiles data() {
    return data;
  }

  /** The folders from which a compiler may have built this path, the likeliest first. */
  public List<BuildOutput> buildOutputsAround(String path) {
    return BuildOutput.around(path, configs, data);
  }

  /** The listed file from which this one was compiled, if it looks compiled. */
  public Optional<String> sourceOf(String path) {
    Stream<String> elsewhere =
        buildOutputsAround(path).stream()
            .filter(output -> output.declared() || RootPaths.name(output.sources()).equals("src"))
            .map(output -> output.source(path))
            .flatMap(
                source -> Stream.concat(Scripts.sourceNames(source).stream(), Stream.of(source)));
    return Stream.concat(Scripts.sourceNames(path).stream(), elsewhere)
        .filter(source -> !source.equals(path) && workspace.isListed(source))
        .findFirst();
  }

  private Resolution atPath(String path, Request request) {
    if (RootPaths.leavesRoot(path)) {
      return OUTSIDE;
    }
    Optional<String> file =
        FOLDER_NAMES.contains(RootPaths.name(request.specifier()))
            ? Optional.empty()
            : asFile(path, request);
    if (file.isEmpty()) {
      // A framework's own tests import its folder, or that of its sources.
      String folder = RootPaths.name(path).equals("src") ? RootPaths.parent(path) : path;
      Optional<String> framework =
          DataFiles.strings(data.manifest(folder).path("name")).filter(isFramework).findFirst();
      if (framework.isPresent()) {
        return new External(framework.get());
      }
      file = asFolder(path, request);
    }
    if (RootPaths.isInstalled(request.folder()) && file.isPresent()) {
      return new Resolution.File(file.get());
    }
    if (RootPaths.isInstalled(path) && file.filter(workspace::isListed).isEmpty()) {
      return new External(path.substring(path.lastIndexOf(INSTALLED) + INSTALLED.length()));
    }
    return preferSource(file, path, request).<Resolution>map(Resolution.File::new).orElse(MISSING);
  }

  /** Outer configurations count too, since a bundler often reads another than the nearest. */
  private Optional<Resolution> byAlias(Request request) {
    if (RootPaths.isInstalled(request.folder())) {
      return Optional.empty();
    }
    Optional<Resolution> outside = Optional.empty();
    for (TsConfig config : configs.around(request.folder())) {
      for (String target : config.aliasTargets(request.specifier())) {
        Resolution found = atPath(target, request);
        // An alias for a package's types leaves the package itself where it is.
        boolean typesOnly = found instanceof Resolution.File(String file) && file.endsWith(".d.ts");
        if (!(found instanceof Unresolved) && !typesOnly) {
          return Optional.of(found);
        }
        if (found.equals(OUTSIDE) && !config.aliasesEverything()) {
          outside = Optional.of(found);
        }
      }
      Optional<Resolution> fromBase =
          config
              .folder("baseUrl")
              .map(base -> RootPaths.join(base, request.specifier()))
              .flatMap(path -> asModule(path, request))
              .filter(file -> !RootPaths.isInstalled(file) && !file.endsWith(".d.ts"))
              .map(Resolution.File::new);
      if (fromBase.isPresent()) {
        return fromBase;
      }
    }
    return outside;
  }

  private Optional<Resolution> byBundlerAlias(Request request) {
    return aliases.targets(request.specifier(), request.folder()).stream()
        .map(target -> atPath(target, request))
        .filter(Resolution.File.class::isInstance)
        .findFirst();
  }

  private Optional<Resolution> byPackageImports(Request request) {
    if (!request.specifier().startsWith("#")) {
      return Optional.empty();
    }
    String folder = data.packageOf(request.folder());
    return Subpaths.targets(data.manifest(folder).path("imports"), request.specifier()).stream()
        .flatMap(
            target ->
                isRelative(target)
                    ? inPackage(folder, target, request, RootPaths.isInstalled(folder)).stream()
                        .<Resolution>map(Resolution.File::new)
                    : Stream.of(
                        isFramework.test(target)
                            ? new External(target)
                            : byPackageName(target, request).orElse(new External(target))))
        .findFirst();
  }

  private Optional<Resolution> byPackageName(String bare, Request request) {
    var specifier = PackageSpecifier.of(bare);
    Optional<String> local = packages.folderOf(specifier.name(), request.folder());
    if (local.isPresent()) {
      String place = local.get().isEmpty() ? "the root" : local.get();
      return entry(local.get(), specifier.subpath(), request, false)
          .<Resolution>map(Resolution.File::new)
          .or(() -> Optional.of(new Unresolved("the package in " + place + " has no such entry")));
    }
    // Unless the `definitions` setting names its files, an installed package stays external.
    return RootPaths.upFrom(request.folder()).stream()
        .map(folder -> RootPaths.join(folder, INSTALLED + specifier.name()))
        .filter(folder -> !workspace.filesUnder(folder).isEmpty())
        .findFirst()
        .flatMap(folder -> entry(folder, specifier.subpath(), request, false))
        .map(Resolution.File::new);
  }

  private Optional<String> entry(
      String folder, String subpath, Request request, boolean unlistedToo) {
    JsonNode manifest = data.manifest(folder);
    JsonNode exports = manifest.path("exports");
    Stream<String> targets;
    if (!manifest.hasNonNull("exports")) {
      targets =
          subpath.isEmpty()
              ? Stream.concat(mainFields(manifest), Stream.of("index"))
              : Stream.of(subpath);
    } else if (exports.propertyNames().stream().anyMatch(key -> key.startsWith("."))) {
      targets = Subpaths.targets(exports, subpath.isEmpty() ? "." : "./" + subpath).stream();
    } else {
      targets = subpath.isEmpty() ? Subpaths.leaves(exports) : Stream.empty();
    }
    return targets
        .flatMap(target -> inPackage(folder, target, request, unlistedToo).stream())
        .findFirst();
  }

  private Optional<String> inPackage(
      String folder, String target, Request request, boolean unlistedToo) {
    if (Subpaths.escapes(target)) {
      return Optional.empty();
    }
    String path = RootPaths.join(folder, target);
    return preferSource(asModule(path, request), path, request)
        .filter(file -> packages.holds(folder, file))
        .filter(file -> unlistedToo || !RootPaths.isInstalled(file) || workspace.isListed(file));
  }

  private Resolution unmapped(Request request) {
    if (!NO_PACKAGE_NAME.matcher(request.specifier()).lookingAt()) {
      return new External(request.specifier());
    }
    return new Unresolved(
        configs.around(request.folder()).stream()
            .flatMap(config -> config.problems().stream())
            .findFirst()
            .orElse("no `paths` or `imports` entry maps it to a file"));
  }

  /** A build's output stands for its source, so that results don't depend on having built. */
  private Optional<String> preferSource(Optional<String> file, String path, Request request) {
    if (file.filter(found -> workspace.isListed(found) || RootPaths.isInstalled(found))
        .isPresent()) {
      return file;
    }
    return buildOutputsAround(path).stream()
        .map(output -> output.source(path))
        // A bundler may give its output any extension.
        .flatMap(
            source ->
                Scripts.isScript(source)
                    ? Stream.of(source, Scripts.withoutExtension(source))
                    : Stream.of(source))
        .flatMap(source -> asModule(source, request).stream())
        .filter(workspace::isListed)
        .findFirst()
        .or(() -> file);
  }

  private Optional<String> asModule(String path, Request request) {
    return asFile(path, request).or(() -> asFolder(path, request));
  }

  private Optional<String> asFolder(String path, Request request) {
    return Stream.concat(mainFields(data.manifest(path)), Stream.of("index"))
        .map(main -> RootPaths.join(path, main))
        .flatMap(main -> Stream.of(main, RootPaths.join(main, "index")))
        .flatMap(main -> asFile(main, request).stream())
        .findFirst();
  }

  private static Stream<String> mainFields(JsonNode manifest) {
    return Stream.of("main", "module").map(manifest::path).flatMap(DataFiles::strings);
  }

  private Optional<String> asFile(String path, Request request) {
    if (!workspace.isDirectory(RootPaths.parent(path))) {
      return Optional.empty();
    }
    boolean typed = request.fromTypeScript();
    var names = new ArrayList<>(Scripts.sourceNames(path));
    names.add(typed ? names.size() : 0, path);
    (typed ? Scripts.TYPESCRIPT : Scripts.JAVASCRIPT).forEach(ending -> names.add(path + ending));
    (typed ? Scripts.JAVASCRIPT : Scripts.TYPESCRIPT).forEach(ending -> names.add(path + ending));
    names.add(path + ".json");
    names.add(path + ".d.ts");
    // What is installed runs as it was built, though its sources may lie beside it.
    if (RootPaths.isInstalled(path)) {
      names.sort(Comparator.comparing(Scripts::isTypeScript));
    }
    for (String name : names) {
      if (workspace.isListed(name)) {
        return Optional.of(name);
      }
    }
    return names.stream().filter(workspace::isFile).findFirst().flatMap(workspace::realPath);
  }
}
