package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds files whatever the letter case, since most projects are written on Windows. */
final class FileNames {
  final Workspace workspace;
  private final TreeMap<String, String> byLowerCase = new TreeMap<>();

  FileNames(Workspace workspace) {
    this.workspace = workspace;
    workspace.files().forEach(path -> byLowerCase.putIfAbsent(lower(path), path));
  }

  Optional<String> find(String path) {
    boolean inRoot = !RootPaths.leavesRoot(path);
    String listed = inRoot && workspace.isListed(path) ? path : byLowerCase.get(lower(path));
    if (listed != null) {
      return Optional.of(listed);
    }
    return Optional.of(path)
        .filter(_ -> inRoot && workspace.isFile(path))
        .filter(_ -> workspace.whySkipped(path).filter(Skipped::isDeliberate).isEmpty());
  }

  /** The files for a path, in which only {@code *} is special. */
  List<String> matching(String pattern) {
    int star = pattern.indexOf('*');
    if (star < 0) {
      return find(pattern).stream().toList();
    }
    String start = lower(pattern.substring(0, star));
    Glob glob =
        Glob.ofRunner(
            Arrays.stream(lower(pattern).split("\\*", -1))
                .map(Glob::escape)
                .collect(Collectors.joining("*")));
    return byLowerCase.subMap(start, start + Character.MAX_VALUE).entrySet().stream()
        .filter(file -> glob.matches(file.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static String lower(String path) {
    return path.toLowerCase(Locale.ROOT);
  }
}
