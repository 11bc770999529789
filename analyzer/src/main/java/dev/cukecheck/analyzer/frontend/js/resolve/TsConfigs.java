package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds and merges a project's TypeScript configurations. Safe on any thread. */
final class TsConfigs {
  private static final int MAX_DEPTH = 16;

  private final Workspace workspace;
  private final DataFiles data;
  private final LocalPackages packages;
  private final Map<String, List<TsConfig>> byFolder = new ConcurrentHashMap<>();

  TsConfigs(Workspace workspace, DataFiles data, LocalPackages packages) {
    this.workspace = workspace;
    this.data = data;
    this.packages = packages;
  }

  /** The configurations in and above a folder, the nearest first. */
  List<TsConfig> around(String folder) {
    return RootPaths.upFrom(folder).stream()
        .flatMap(each -> byFolder.computeIfAbsent(each, this::in).stream())
        .toList();
  }

  private List<TsConfig> in(String folder) {
    return Stream.of("tsconfig.json", "jsconfig.json")
        .map(name -> RootPaths.join(folder, name))
        .filter(workspace::isFile)
        .map(path -> load(path, 1, new HashMap<>()))
        .toList();
  }

  private TsConfig load(String path, int depth, Map<String, TsConfig> seen) {
    if (depth > MAX_DEPTH) {
      return TsConfig.failed(path + " lies more than " + MAX_DEPTH + " `extends` deep");
    }
    TsConfig known = seen.putIfAbsent(path, TsConfig.failed(path + " extends itself"));
    if (known != null) {
      return known;
    }
    JsonNode file = data.read(path);
    TsConfig config = data.problemWith(path).map(TsConfig::failed).orElse(TsConfig.EMPTY);
    for (String base : DataFiles.strings(file.path("extends")).toList()) {
      Optional<TsConfig> found =
          locate(base, RootPaths.parent(path)).map(each -> load(each, depth + 1, seen));
      String problem = path + " extends `" + base + "`, which is no JSON file of the project";
      config = config.overriddenBy(found.orElse(TsConfig.failed(problem)));
    }
    config = config.overriddenBy(TsConfig.of(file, RootPaths.parent(path)));
    seen.put(path, config);
    return config;
  }

  private Optional<String> locate(String base, String from) {
    if (base.startsWith(".") || base.startsWith("/")) {
      return jsonFile(RootPaths.join(from, base)).filter(path -> !RootPaths.isInstalled(path));
    }
    var specifier = PackageSpecifier.of(base);
    return packages
        .folderOf(specifier.name(), from)
        .flatMap(
            folder ->
                inPackage(data.manifest(folder), specifier.subpath())
                    .filter(target -> !Subpaths.escapes(target))
                    .flatMap(target -> jsonFile(RootPaths.join(folder, target)).stream())
                    .filter(path -> packages.holds(folder, path))
                    .findFirst());
  }

  private static Stream<String> inPackage(JsonNode manifest, String subpath) {
    if (subpath.isEmpty()) {
      return Stream.of(
          DataFiles.strings(manifest.path("tsconfig")).findFirst().orElse("tsconfig.json"));
    }
    return Stream.concat(
        Subpaths.targets(manifest.path("exports"), "./" + subpath).stream(), Stream.of(subpath));
  }

  private Optional<String> jsonFile(String path) {
    return Optional.of(path.endsWith(".json") ? path : path + ".json")
        .filter(workspace::isFile)
        .flatMap(workspace::realPath);
  }
}
