package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Reads and parses each source once, as many as possible at the same time. */
final class ScriptCache {
  private final Workspace workspace;
  private final ModuleResolver resolver;
  private final ApplicationCode applicationCode;
  private final Map<String, Optional<Script>> parsed = new ConcurrentHashMap<>();
  private final Map<String, String> failures = new ConcurrentHashMap<>();

  ScriptCache(Workspace workspace, ModuleResolver resolver, List<String> registrations) {
    applicationCode = new ApplicationCode(workspace, resolver, registrations);
    this.workspace = workspace;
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
                  .filter(path -> !isApplicationCode(path)));
    }
  }

  /** Whether a module is evaluated only when a value of it is read. */
  boolean isApplicationCode(String path) {
    return applicationCode.startsAt(path);
  }

  boolean leadsToSteps(String path) {
    return applicationCode.leadsToSteps(path);
  }

  /** The script at a path; empty if the file can't be read. */
  Optional<Script> get(String path) {
    Optional<Script> known = parsed.get(path);
    if (known == null) {
      known =
          text(path)
              .map(
                  text ->
                      workspace.parsed(Script.class, path, text, () -> Script.parse(path, text)));
      parsed.put(path, known);
    }
    return known;
  }

  Optional<String> text(String path) {
    try {
      return Optional.of(workspace.text(path));
    } catch (CannotCheckException e) {
      failures.put(path, Objects.requireNonNull(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Why a file could not be read, if so. */
  Optional<String> failure(String path) {
    return Optional.ofNullable(failures.get(path));
  }

  private List<String> unparsed(Stream<String> paths) {
    return paths
        .filter(path -> Scripts.isScript(path) && !parsed.containsKey(path))
        .distinct()
        .toList();
  }

  private List<String> importsOf(String path) {
    var files = new ArrayList<String>();
    for (String specifier : get(path).map(Script::specifiers).orElse(List.of())) {
      if (resolver.resolve(specifier, path) instanceof Resolution.File(String file)) {
        files.add(file);
      }
    }
    return files;
  }
}
