package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds step files that a {@code .gitignore} names, and that have yet to be generated or copied.
 */
final class GeneratedSteps {
  private static final Pattern ONE_STEP_FILE = Pattern.compile("(?i)[\\w./-]*step[\\w./-]*\\.\\w+");

  private GeneratedSteps() {}

  /** The absent files that would lie beside files of their kind which a runner loads. */
  static List<Missing> beside(Workspace workspace, List<String> loaded) {
    Set<String> kinds =
        loaded.stream().map(GeneratedSteps::folderAndSuffix).collect(Collectors.toSet());
    List<String> folders =
        loaded.stream()
            .map(RootPaths::parent)
            .distinct()
            .flatMap(folder -> RootPaths.upFrom(folder).stream())
            .distinct()
            .toList();
    var missing = new ArrayList<Missing>();
    for (String folder : folders) {
      String file = RootPaths.join(folder, ".gitignore");
      List<String> lines =
          workspace.isFile(file)
              ? workspace.textIfReadable(file).orElse("").lines().map(String::strip).toList()
              : List.of();
      for (int i = 0; i < lines.size(); i++) {
        String path = RootPaths.join(folder, lines.get(i).replaceFirst("^/", ""));
        if (ONE_STEP_FILE.matcher(lines.get(i)).matches()
            && kinds.contains(folderAndSuffix(path))
            && !workspace.isFile(path)) {
          missing.add(
              Missing.outOfReach(
                  Span.ofLine(file, i + 1),
                  "`" + path + "` is ignored by Git, and does not exist yet",
                  "Generate it first, or delete the line if nothing makes that file."));
        }
      }
    }
    return missing;
  }

  private static String folderAndSuffix(String path) {
    return RootPaths.parent(path) + "/" + path.substring(path.lastIndexOf('.') + 1);
  }
}
