package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.discovery.RootPaths;
import dev.cukecheck.analyzer.discovery.Workspace;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.json.JsonMapper;

/** Resolves import specifiers without leaving the root. Safe on any thread. */
public final class ModuleResolver {
  private static final List<String> SUFFIXES =
      List.of("", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".json", "/index.ts", "/index.js");

  private final Workspace workspace;
  private final Predicate<String> isFramework;

  /** The predicate tells the package names whose meaning is known without reading their files. */
  public ModuleResolver(Workspace workspace, Predicate<String> isFramework) {
    this.workspace = workspace;
    this.isFramework = isFramework;
  }

  /** Where a specifier leads when the file at {@code importer} imports or requires it. */
  public Resolution resolve(String specifier, String importer) {
    if (!specifier.startsWith(".")) {
      return new Resolution.External(specifier);
    }
    String path = RootPaths.join(RootPaths.parent(importer), specifier);
    if (RootPaths.leavesRoot(path)) {
      return new Resolution.Unresolved("it lies outside the root");
    }
    String manifest = RootPaths.join(path, "package.json");
    if (workspace.isFile(manifest)) {
      String name =
          JsonMapper.shared().readTree(workspace.text(manifest)).path("name").asString("");
      if (isFramework.test(name)) {
        return new Resolution.External(name);
      }
    }
    for (String suffix : SUFFIXES) {
      String file = RootPaths.join("", "./" + path + suffix);
      if (workspace.isFile(file)) {
        return new Resolution.File(file);
      }
    }
    return new Resolution.Unresolved("no such file exists");
  }
}
