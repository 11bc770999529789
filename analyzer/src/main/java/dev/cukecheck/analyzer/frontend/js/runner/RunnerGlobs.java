package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.resolve.BuildOutput;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What a runner's glob finds, where it may name a compiler's output in place of the sources. */
final class RunnerGlobs {
  private final Workspace workspace;
  private final ModuleResolver resolver;
  private final Map<Map.Entry<String, String>, FileSelection> found = new HashMap<>();
  private final IdentityHashMap<FileSelection, FileSelection> shared = new IdentityHashMap<>();

  RunnerGlobs(Workspace workspace, ModuleResolver resolver) {
    this.workspace = workspace;
    this.resolver = resolver;
  }

  /** The files that match a pattern which stands in a file, at the line that the supplier finds. */
  FileSelection files(String pattern, String origin, Supplier<Span> written) {
    return found.computeIfAbsent(
        Map.entry(pattern, origin), _ -> FileSelection.matching(workspace, pattern, written));
  }

  /** The scripts among a pattern's matches, less ignored copies of sources that are there too. */
  private FileSelection scripts(FileSelection matches) {
    return matches.only(
        file ->
            Scripts.isScript(file)
                && (workspace.isListed(file) || RootPaths.isInstalled(file) || !isCompiled(file)));
  }

  /** The same, as one list for all the features that load these files. */
  FileSelection sharedScripts(FileSelection matches) {
    return shared.computeIfAbsent(
        matches,
        _ ->
            matches.withFiles(
                SharedList.of(scripts(matches).files().stream().distinct().toList())));
  }

  /** Where a pattern names a compiler's output, the sources of that output. */
  FileSelection sources(String pattern, FileSelection matches) {
    FileSelection direct = scripts(matches);
    if (RootPaths.leavesRoot(pattern) || RootPaths.isInstalled(pattern)) {
      return direct;
    }
    Glob glob = Glob.ofRunner(pattern);
    var outputs = new ArrayList<>(resolver.buildOutputsAround(glob.prefix()));
    outputs.add(new BuildOutput(glob.base(), glob.base(), false));
    for (BuildOutput output : outputs) {
      if (output.declared() || direct.files().isEmpty()) {
        List<String> sources =
            workspace.filesUnder(output.sources()).stream()
                .filter(file -> Scripts.isScript(file) && glob.matches(output.compiled(file)))
                .toList();
        if (!sources.isEmpty()) {
          return FileSelection.stated(sources, List.of());
        }
      }
    }
    return direct;
  }

  /** A pattern for an entry that the runner resolves like an import, unless it is a file's path. */
  String moduleNamed(String entry, String origin) {
    if (entry.contains(PartialText.HOLE)
        || entry.startsWith("/")
        || workspace.isFile(RootPaths.join(RootPaths.parent(origin), entry))) {
      return entry;
    }
    return resolver
        .locate(entry, origin)
        .map(path -> NodeModules.absolute(Glob.escape(path)))
        .orElse(entry);
  }

  boolean isCompiled(String file) {
    return resolver.sourceOf(file).isPresent();
  }
}
