package dev.cukecheck.analyzer.frontend.js.source;

import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The files that a package of the project offers to others, as a library of steps. */
public final class PublishedFiles {
  private final ModuleResolver resolver;
  private final ImportGraph imports;
  private final Map<String, Predicate<String>> byPackage = new HashMap<>();
  private final Map<String, Boolean> byFile = new HashMap<>();

  public PublishedFiles(Workspace workspace, ModuleResolver resolver) {
    this.resolver = resolver;
    imports = new ImportGraph(resolver, path -> workspace.textIfReadable(path).orElse(""));
  }

  public boolean contains(String file) {
    return !RootPaths.isInstalled(file) && byFile.computeIfAbsent(file, this::isOffered);
  }

  private boolean isOffered(String file) {
    return byPackage
        .computeIfAbsent(resolver.data().packageOf(RootPaths.parent(file)), this::of)
        .test(file);
  }

  private Predicate<String> of(String folder) {
    JsonNode manifest = resolver.data().manifest(folder);
    // A package that only tests itself with Cucumber says so under its devDependencies and scripts.
    boolean offersSteps =
        Stream.of("name", "keywords", "dependencies", "peerDependencies")
            .anyMatch(key -> StepPackages.isAboutCucumber(manifest.path(key).toString()));
    if (!offersSteps || manifest.path("private").toString().equals("true")) {
      return _ -> false;
    }
    String manifestPath = RootPaths.join(folder, "package.json");
    List<String> targets = resolver.entryPoints(folder);
    var entries = new ArrayList<String>();
    for (String target : targets) {
      if (resolver.resolve("./" + target, manifestPath) instanceof Resolution.File(String path)
          && Scripts.isScript(path)) {
        entries.add(path);
      }
    }
    Set<String> reached =
        imports.search(entries, _ -> false, file -> !RootPaths.isWithin(file, folder)).visited();
    List<Glob> listed =
        Stream.concat(
                DataFiles.strings(manifest.path("files"))
                    .filter(pattern -> !pattern.startsWith("!")),
                targets.stream().filter(target -> target.contains("*")))
            .map(pattern -> RootPaths.join(Glob.escape(folder), "./" + pattern))
            .flatMap(pattern -> Stream.of(pattern, pattern + "/**"))
            .map(Glob::ofRunner)
            .toList();
    return file -> reached.contains(file) || listed.stream().anyMatch(glob -> glob.matches(file));
  }
}
