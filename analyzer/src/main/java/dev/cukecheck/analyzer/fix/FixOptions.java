package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which findings to fix.
 *
 * @param unsafe whether fixes that reword steps or handlers are made too
 * @param rules only findings of these; none for all
 * @param paths only findings in these files, folders or globs, from the root; none for all
 */
public record FixOptions(boolean unsafe, Set<String> rules, List<String> paths) {
  public static final FixOptions SAFE = new FixOptions(false, Set.of(), List.of());

  /** Throws {@link CannotCheckException} for a rule that has no fix. */
  public FixOptions {
    for (String rule : rules) {
      if (!Repairs.RULES.contains(rule)) {
        throw new CannotCheckException(Spelling.unknown("fixable rule", rule, Repairs.RULES));
      }
    }
    rules = Set.copyOf(rules);
    paths = List.copyOf(paths);
  }

  Predicate<Repair> filter(Workspace workspace) {
    var selected = new HashSet<String>();
    for (String path : paths) {
      String plain = RootPaths.join("", path);
      List<String> files =
          workspace.isFile(plain)
              ? List.of(plain)
              : workspace.isDirectory(plain)
                  ? workspace.filesUnder(plain)
                  : workspace.filesMatching(Glob.ofSetting(path));
      if (files.isEmpty()) {
        throw new CannotCheckException("`" + path + "` names no file under the root");
      }
      selected.addAll(files);
    }
    return repair ->
        (unsafe || repair.safe())
            && (rules.isEmpty() || rules.contains(repair.rule()))
            && (paths.isEmpty() || selected.contains(repair.place().path()));
  }
}
