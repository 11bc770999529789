package dev.cukecheck.analyzer.frontend.js.framework;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The tags that Playwright-BDD reads from the path of a feature or a step file. */
public final class PathTags {
  private static final Pattern TAG = Pattern.compile("@[^@\\s/]+");

  private PathTags() {}

  /** Those in the folders' names, and in the file's name up to its first dot. */
  public static List<String> of(String path) {
    if (path.contains("node_modules/")) {
      return List.of();
    }
    int dot = path.indexOf('.', path.lastIndexOf('/') + 1);
    return TAG.matcher(dot < 0 ? path : path.substring(0, dot))
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }
}
