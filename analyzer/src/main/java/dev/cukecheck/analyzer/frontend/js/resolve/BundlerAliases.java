package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The aliases that the configurations of Vite, webpack, Babel and the like spell out. They are read
 * from the text, since evaluating a module needs its imports resolved. Safe on any thread.
 */
final class BundlerAliases {
  private static final List<String> FILES =
      Stream.concat(
              Stream.of(".babelrc", "package.json"),
              Stream.of("vite", "vitest", "webpack", "cypress", "babel")
                  .flatMap(
                      tool ->
                          Stream.of("js", "cjs", "mjs", "ts", "mts", "json")
                              .map(extension -> tool + ".config." + extension)))
          .toList();
  private static final Pattern TABLE =
      Pattern.compile(
          "(?:\\balias|_moduleAliases)[\"']?\\s*:\\s*(?:\\{([^{}]*+)}|\\[([^\\[\\]]*+)])");
  private static final String VALUE = "((?:[^,(){}\\n]|\\((?:[^()]|\\([^()]*+\\))*+\\))++)";
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:\\bfind\\s*:\\s*)?[\"']?([@~#$\\w/-]++)[\"']?\\s*(?:,\\s*replacement\\s*)?:\\s*"
              + VALUE);
  private static final Pattern STRING = Pattern.compile("[\"']([^\"']*+)[\"']");

  private final Workspace workspace;
  private final Map<String, List<Alias>> byFolder = new ConcurrentHashMap<>();

  private record Alias(String name, String path) {}

  BundlerAliases(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Where the aliases in and above a folder send a specifier, the nearest first. */
  List<String> targets(String specifier, String folder) {
    return RootPaths.isInstalled(folder)
        ? List.of()
        : RootPaths.upFrom(folder).stream()
            .flatMap(each -> byFolder.computeIfAbsent(each, this::in).stream())
            .filter(alias -> RootPaths.isWithin(specifier, alias.name))
            .map(
                alias -> RootPaths.join(alias.path, "." + specifier.substring(alias.name.length())))
            .toList();
  }

  private List<Alias> in(String folder) {
    if (!workspace.isFile(RootPaths.join(folder, "package.json"))) {
      return List.of();
    }
    return FILES.stream()
        .map(name -> RootPaths.join(folder, name))
        .filter(workspace::isFile)
        .flatMap(file -> workspace.textIfReadable(file).stream())
        .flatMap(text -> TABLE.matcher(text).results())
        .flatMap(table -> ENTRY.matcher(table.group(table.group(1) == null ? 2 : 1)).results())
        .flatMap(entry -> alias(entry, folder).stream())
        .toList();
  }

  /** As in {@code path.resolve(__dirname, 'src', 'steps')}, the strings make a path. */
  private static Optional<Alias> alias(MatchResult entry, String folder) {
    String name = entry.group(1).replaceFirst("(?<=.)[/$]$", "");
    List<String> parts =
        STRING.matcher(entry.group(2)).results().map(each -> each.group(1)).toList();
    return Optional.of(String.join("/", parts))
        .filter(path -> !path.isEmpty())
        .map(path -> new Alias(name, RootPaths.join(folder, "./" + path)));
  }
}
