package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.source.FileTree.Kind;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/**
 * The folders that package managers and builds fill. The listing must know them before any frontend
 * runs.
 */
record ToolFolders(TreeReader tree) {
  private static final Set<String> NAMES =
      Set.of(
          "node_modules",
          "site-packages",
          "target",
          ".features-gen",
          "test-results",
          "playwright-report");

  boolean include(String path) {
    return NAMES.contains(RootPaths.name(path))
        || holdsGems(path)
        || holdsGoModules(path)
        || holdsGradleOutput(path)
        || holdsAssemblies(path);
  }

  /** RubyGems and Bundler install into these two folders, beside {@code specifications}. */
  private boolean holdsGems(String path) {
    String name = RootPaths.name(path);
    return (name.equals("gems") || name.equals("bundler"))
        && tree.is(RootPaths.child(RootPaths.parent(path), "specifications"), Kind.FOLDER);
  }

  /**
   * {@code go mod vendor} lists what it has copied. Go's earlier tools left only the hosts' names.
   */
  private boolean holdsGoModules(String path) {
    return RootPaths.name(path).equals("vendor")
        && (tree.is(RootPaths.child(path, "modules.txt"), Kind.FILE)
            || tree.is(RootPaths.child(path, "github.com"), Kind.FOLDER));
  }

  /** Gradle copies features there. Other folders of that name may hold sources. */
  private boolean holdsGradleOutput(String path) {
    return RootPaths.name(path).equals("build")
        && tree.is(RootPaths.child(path, "tmp"), Kind.FOLDER)
        && (tree.is(RootPaths.child(path, "classes"), Kind.FOLDER)
            || tree.is(RootPaths.child(path, "resources"), Kind.FOLDER));
  }

  /** A .NET build writes beside its project file, and may copy the features there. */
  private boolean holdsAssemblies(String path) {
    return Strings.CI.equalsAny(RootPaths.name(path), "bin", "obj")
        && tree.list(RootPaths.parent(path)).keySet().stream()
            .anyMatch(name -> Strings.CI.endsWith(name, ".csproj"));
  }
}
