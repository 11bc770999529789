package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads and parses each source once, as many as possible at the same time. */
final class ScriptCache {

  final ApplicationCode applicationCode;
  final ParsedFiles<Script> files;
  private final ModuleResolver resolver;

  ScriptCache(Workspace workspace, ModuleResolver resolver, List<String> registrations) {
    applicationCode = new ApplicationCode(workspace, resolver, registrations);
    files = new ParsedFiles<>(workspace, Script.class, workspace::text, Script::parse);
    this.resolver = resolver;
  }

  /** Parses these files and what they import, ahead of their evaluation. */
  void prepare(List<String> paths) {
    List<String> wave = unparsed(paths.stream());
    while (!wave.isEmpty()) {
      wave =
          unparsed(
              WorkerPool.map(wave, this::importsOf).stream()
                  .flatMap(List::stream)
                  .filter(path -> !applicationCode.startsAt(path)));
    }
  }

  private List<String> unparsed(Stream<String> paths) {
    return paths
        .filter(path -> Scripts.isScript(path) && !files.isSettled(path))
        .distinct()
        .toList();
  }

  private List<String> importsOf(String path) {
    var imported = new ArrayList<String>();
    for (String specifier : files.get(path).map(Script::specifiers).orElse(List.of())) {
      if (resolver.resolve(specifier, path) instanceof Resolution.File(String file)) {
        imported.add(file);
      }
    }
    return imported;
  }
}
