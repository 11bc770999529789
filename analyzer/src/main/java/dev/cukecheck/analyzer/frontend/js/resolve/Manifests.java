package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a third-party package depends on, whether or not it is installed. */
public final class Manifests {
  private final Workspace workspace;
  private final Map<String, Optional<String>> texts = new HashMap<>();
  private final Map<Request, Optional<String>> answers = new HashMap<>();

  private record Request(String name, String folder) {}

  public Manifests(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The text of the installed manifest, or else of the package's entries in a lock file. */
  public Optional<String> of(String specifier, String importer) {
    String name = PackageSpecifier.of(specifier).name();
    return RootPaths.upFrom(RootPaths.parent(importer)).stream()
        .flatMap(folder -> answers.computeIfAbsent(new Request(name, folder), this::find).stream())
        .findFirst();
  }

  private Optional<String> find(Request request) {
    return text(request.folder(), "node_modules/" + request.name() + "/package.json")
        .or(() -> locked(request));
  }

  private Optional<String> locked(Request request) {
    String folder = request.folder();
    // An entry's first line as npm, pnpm and Yarn write it, and the lines indented below it.
    Pattern entry =
        Pattern.compile(
            "(?m)^( *)[\"']?(?:(?:\\S*/)?node_modules/%1$s\"|/?%1$s@.*): ?\\{?\\R(?:\\1 .*\\R)*+"
                .formatted(Pattern.quote(request.name())));
    // Yarn 1, which writes no metadata, leaves out peer dependencies, and the runner is often one.
    String entries =
        Stream.of(
                text(folder, "package-lock.json"),
                text(folder, "pnpm-lock.yaml"),
                text(folder, "yarn.lock").filter(lock -> lock.contains("__metadata:")))
            .flatMap(Optional::stream)
            .flatMap(lock -> entry.matcher(lock).results())
            .map(MatchResult::group)
            .collect(Collectors.joining());
    // A linked package's dependencies stand elsewhere.
    return entries.isEmpty() || entries.contains("\"link\": true")
        ? Optional.empty()
        : Optional.of(entries);
  }

  private Optional<String> text(String folder, String name) {
    return texts.computeIfAbsent(
        RootPaths.join(folder, name),
        path -> Optional.of(path).filter(workspace::isFile).flatMap(workspace::textIfReadable));
  }
}
