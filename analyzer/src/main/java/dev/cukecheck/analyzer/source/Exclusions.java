package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.analyzer.source.Skipped.Reason;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says which entries our own search passes over, by the settings and the ignore files. */
final class Exclusions {
  private final TreeReader tree;
  private final Settings settings;
  private final List<Glob> excludes;
  private final Map<String, IgnoreRules> rulesByFolder = new ConcurrentHashMap<>();

  private final Map<String, IgnoreRules> readBefore;

  Exclusions(TreeReader tree, Settings settings) {
    this(tree, settings, settings.exclude().stream().map(tree::settingGlob).toList(), Map.of());
  }

  private Exclusions(
      TreeReader tree,
      Settings settings,
      List<Glob> excludes,
      Map<String, IgnoreRules> readBefore) {
    this.tree = tree;
    this.settings = settings;
    this.excludes = excludes;
    this.readBefore = readBefore;
  }

  /** Goes on with a tree that has the same ignore files, as far as they have been read. */
  Exclusions over(TreeReader alike) {
    return new Exclusions(alike, settings, excludes, rulesByFolder);
  }

  /** Why an entry is passed over, whatever holds for the folders around it. */
  @Nullable Reason reasonToSkip(String path, Kind kind) {
    String name = RootPaths.name(path);
    if (isExcluded(path, kind)) {
      return Reason.EXCLUDED;
    }
    if (name.equals(".git")
        || (settings.excludeDefaults()
            && kind != Kind.FILE
            && new ToolFolders(tree).include(path))) {
      return Reason.BUILT_IN;
    }
    Reason ignored = ignored(path, kind);
    if (ignored != null) {
      return ignored;
    }
    if (name.startsWith(".") && !settings.includeHidden()) {
      return Reason.HIDDEN;
    }
    return kind == Kind.LINK
        ? Reason.SYMBOLIC_LINK
        : kind == Kind.SPECIAL ? Reason.SPECIAL_FILE : null;
  }

  /** Whether the user told the analyzer itself to leave an entry out. */
  boolean isDeliberate(String path, Kind kind) {
    return isExcluded(path, kind) || ignored(path, kind) == Reason.IGNORED_FOR_ANALYSIS;
  }

  /** The entry that keeps a path out, be it there or not: itself, or a folder around it. */
  Optional<Skipped> around(String path, Kind kind) {
    Skipped outermost = null;
    for (String entry : RootPaths.upFrom(path).reversed()) {
      Kind entryKind = entry.equals(path) ? kind : Kind.FOLDER;
      if (!entry.isEmpty() && isDeliberate(entry, entryKind)) {
        return Optional.of(
            new Skipped(
                entry,
                isExcluded(entry, entryKind) ? Reason.EXCLUDED : Reason.IGNORED_FOR_ANALYSIS));
      }
      Reason reason = entry.isEmpty() ? null : reasonToSkip(entry, entryKind);
      if (reason != null && (outermost == null || outermost.reason() == Reason.HIDDEN)) {
        outermost = new Skipped(entry, reason);
      }
    }
    return Optional.ofNullable(outermost);
  }

  private boolean isExcluded(String path, Kind kind) {
    for (Glob exclude : excludes) {
      if (exclude.matches(path) || (kind != Kind.FILE && exclude.matches(path + "/"))) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Reason ignored(String path, Kind kind) {
    return rulesIn(RootPaths.parent(path)).reasonToSkip(path, kind == Kind.FOLDER);
  }

  private IgnoreRules rulesIn(String folder) {
    IgnoreRules rules = readBefore.getOrDefault(folder, rulesByFolder.get(folder));
    if (rules == null) {
      rules = folder.isEmpty() ? IgnoreRules.NONE : rulesIn(RootPaths.parent(folder));
      // A package's own ignore files describe its repository, not what was installed.
      if (!RootPaths.isInstalled(folder + "/")) {
        rules = withIgnoreFiles(rules, folder);
      }
      rulesByFolder.put(folder, rules);
    }
    return rules;
  }

  private IgnoreRules withIgnoreFiles(IgnoreRules outer, String folder) {
    IgnoreRules rules = outer;
    Set<String> names = tree.list(folder).keySet();
    for (String name : IgnoreRules.NAMES) {
      if (names.contains(name.equals(IgnoreRules.GIT_EXCLUDE) ? ".git" : name)) {
        String path = RootPaths.join(folder, name);
        try {
          rules = tree.is(path, Kind.FILE) ? rules.with(folder, name, tree.text(path)) : rules;
        } catch (CannotCheckException e) {
          tree.errors.add(String.valueOf(e.getMessage()));
        }
      }
    }
    return rules;
  }
}
