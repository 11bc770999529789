package dev.cukecheck.analyzer.frontend.js.framework;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The tags that Playwright-BDD reads from the path of a feature or a step file.
 *
 * @param folder where the runner starts; it sees a file by the relative path from there
 */
public record PathTags(String folder) implements Function<String, List<String>> {
  private static final Pattern TAG = Pattern.compile("@[^@\\s/]+");

  /** Those in the folders' names, and in the file's name up to its first dot. */
  @Override
  public List<String> apply(String file) {
    if (file.indexOf('@') < 0 || file.contains("node_modules/")) {
      return List.of();
    }
    String shared = RootPaths.nearest(folder, each -> RootPaths.isWithin(file, each)).orElse("");
    String path = RootPaths.relative(file, shared);
    int dot = path.indexOf('.', path.lastIndexOf('/') + 1);
    return TAG.matcher(dot < 0 ? path : path.substring(0, dot))
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }
}
