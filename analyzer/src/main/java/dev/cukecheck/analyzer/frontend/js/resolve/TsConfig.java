package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The compiler options of a {@code tsconfig.json} or {@code jsconfig.json}, with its bases merged.
 *
 * @param problems why a part of it could not be read
 */
record TsConfig(Map<String, Option> options, List<String> problems) {
  static final TsConfig EMPTY = new TsConfig(Map.of(), List.of());

  /** A value, and the folder of the file that set it, from which its paths start. */
  record Option(JsonNode value, String folder) {}

  static TsConfig failed(String problem) {
    return new TsConfig(Map.of(), List.of(problem));
  }

  static TsConfig of(JsonNode file, String folder) {
    var options = new HashMap<String, Option>();
    file.path("compilerOptions")
        .forEachEntry((name, value) -> options.put(name, new Option(value, folder)));
    return new TsConfig(options, List.of());
  }

  TsConfig overriddenBy(TsConfig later) {
    var merged = new HashMap<>(options);
    merged.putAll(later.options);
    return new TsConfig(
        merged, Stream.concat(problems.stream(), later.problems.stream()).distinct().toList());
  }

  /** An option that names a folder, as a path from the root. */
  Optional<String> folder(String name) {
    return Optional.ofNullable(options.get(name))
        .filter(option -> option.value().isString())
        .map(option -> RootPaths.join(option.folder(), option.value().stringValue()));
  }

  /** Whether {@code paths} has the key {@code *}, which the names of installed packages fit too. */
  boolean aliasesEverything() {
    Option paths = options.get("paths");
    return paths != null && paths.value().has("*");
  }

  /** Where {@code paths} sends a specifier. */
  List<String> aliasTargets(String specifier) {
    Option paths = options.get("paths");
    if (paths == null) {
      return List.of();
    }
    String base = folder("baseUrl").orElse(paths.folder());
    List<String> targets = Subpaths.targets(paths.value(), specifier);
    return targets.stream().map(target -> RootPaths.join(base, target)).toList();
  }
}
