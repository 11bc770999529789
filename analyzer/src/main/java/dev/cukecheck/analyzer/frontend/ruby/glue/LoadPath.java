package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.FilePaths;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the file that a {@code require} means, among those of the workspace. */
final class LoadPath {
  private static final List<String> NATIVE_SUFFIXES = List.of(".so", ".o", ".dll", ".bundle");

  private final Workspace workspace;
  private final FilePaths paths;

  private final Deque<String> folders = new ArrayDeque<>();

  LoadPath(Workspace workspace, Settings settings, FilePaths paths) {
    this.workspace = workspace;
    this.paths = paths;
    for (String folder : settings.rubyLoadPaths()) {
      folders.add(FilePaths.absolute(RootPaths.join("", folder)));
    }
    // Bundler, Rails and Cucumber's Rake task each put it there.
    folders.add("lib");
    gemLibraries(workspace).forEach(lib -> folders.add(FilePaths.absolute(lib)));
  }

  /** The {@code lib} beside each gemspec. */
  static List<String> gemLibraries(Workspace workspace) {
    return workspace.files().stream()
        .filter(path -> path.endsWith(".gemspec"))
        .map(path -> RootPaths.join(path, "../lib"))
        .toList();
  }

  void add(String folder, boolean first) {
    if (first) {
      folders.addFirst(folder);
    } else {
      folders.addLast(folder);
    }
  }

  /** Whether a request names its own folder, so that the load path is not searched. */
  static boolean isPath(String request) {
    return request.matches("(?s)\\.{0,2}/.*") || !Holes.isKnown(request);
  }

  /** Whether Ruby may take a request for a native library, which registers nothing. */
  static boolean isNative(String request) {
    return NATIVE_SUFFIXES.stream().anyMatch(request::endsWith);
  }

  Optional<String> find(String request) {
    if (isNative(request)) {
      String stem = request.substring(0, request.lastIndexOf('.'));
      if (NATIVE_SUFFIXES.stream().anyMatch(suffix -> search(stem + suffix).isPresent())) {
        return Optional.empty();
      }
    }
    return search(withSuffix(request));
  }

  /** Finds a file by its exact name, as {@code load} does. */
  Optional<String> search(String name) {
    Stream<String> candidates =
        isPath(name) ? Stream.of(name) : folders.stream().map(folder -> folder + "/" + name);
    return candidates
        .flatMap(candidate -> paths.inRoot(candidate).stream())
        .filter(path -> Holes.isKnown(path) && workspace.isFile(path))
        .flatMap(path -> workspace.realPath(path).stream())
        .findFirst();
  }

  /** The files that a request may mean under a load path, or from a folder, that is unknown. */
  List<String> resembling(String request) {
    PartialText name =
        Holes.partial(
            isPath(request)
                ? paths.expand(withSuffix(request))
                : Holes.ANYTHING + "/" + withSuffix(request));
    String ending = RootPaths.name(name.fragments().getLast());
    return workspace.files().stream()
        .filter(path -> path.endsWith(ending) && path.endsWith(".rb"))
        .filter(path -> name.couldBe(FilePaths.absolute(path)))
        .toList();
  }

  static String withSuffix(String request) {
    return request.endsWith(".rb")
            || (!request.isEmpty() && Holes.isHole(request.charAt(request.length() - 1)))
        ? request
        : request + ".rb";
  }
}
