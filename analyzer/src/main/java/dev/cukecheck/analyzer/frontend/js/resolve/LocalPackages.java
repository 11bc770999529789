package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The packages whose sources lie under the root: workspace members and linked folders. */
final class LocalPackages {
  private final Workspace workspace;
  private final DataFiles data;
  private final Map<String, Map<String, String>> membersByFolder = new ConcurrentHashMap<>();

  LocalPackages(Workspace workspace, DataFiles data) {
    this.workspace = workspace;
    this.data = data;
  }

  /** The folder of the package that code in {@code from} knows by this name. */
  Optional<String> folderOf(String name, String from) {
    for (String folder : RootPaths.upFrom(from)) {
      JsonNode manifest = data.manifest(folder);
      if (manifest.has("exports")
          && DataFiles.strings(manifest.path("name")).anyMatch(name::equals)) {
        return Optional.of(folder);
      }
      Optional<String> found = linked(folder, name).or(() -> member(folder, name));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** Whether a file, once its links are followed, is the package's own. */
  boolean holds(String folder, String realPath) {
    return RootPaths.isWithin(realPath, folder)
        && !RootPaths.isInstalled(RootPaths.relative(realPath, folder));
  }

  private Optional<String> linked(String folder, String name) {
    return data.dependency(folder, name)
        .filter(range -> range.matches("(?:file|link|portal):.*"))
        .map(range -> RootPaths.join(folder, range.substring(range.indexOf(':') + 1)))
        .filter(workspace::isDirectory)
        .flatMap(workspace::realPath);
  }

  private Optional<String> member(String folder, String name) {
    return Optional.ofNullable(membersByFolder.computeIfAbsent(folder, this::members).get(name));
  }

  private Map<String, String> members(String folder) {
    JsonNode declared = data.manifest(folder).path("workspaces");
    JsonNode pnpm = data.read(RootPaths.join(folder, "pnpm-workspace.yaml"));
    List<String> patterns =
        Stream.of(declared, declared.path("packages"), pnpm.path("packages"))
            .flatMap(DataFiles::strings)
            .toList();
    var members = new HashMap<String, String>();
    for (String pattern : patterns) {
      boolean negated = pattern.startsWith("!");
      String folders = RootPaths.join(Glob.escape(folder), pattern.substring(negated ? 1 : 0));
      for (String file :
          workspace.filesMatching(Glob.ofRunner(RootPaths.join(folders, "package.json")))) {
        String member = RootPaths.parent(file);
        if (negated) {
          members.values().remove(member);
        } else {
          DataFiles.strings(data.read(file).path("name"))
              .forEach(name -> members.putIfAbsent(name, member));
        }
      }
    }
    return members;
  }
}
