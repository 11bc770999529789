package dev.cukecheck.analyzer.source;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.Skipped.Reason;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a folder, in no order. It enters no skipped folder and follows no link. */
final class Walk {
  private static final Set<String> BUILT_IN =
      Set.of("node_modules", "target", ".features-gen", "test-results", "playwright-report");

  final List<String> files = new ArrayList<>();
  final List<Skipped> skipped = new ArrayList<>();
  final List<String> errors = new ArrayList<>();

  private final RootFolder root;
  private final Settings settings;
  private final List<Glob> excludes;
  private final Deque<Folder> pending = new ArrayDeque<>();

  private record Folder(String path, Path location, IgnoreRules rules) {}

  Walk(RootFolder root, Settings settings, String start, Path location) {
    this.root = root;
    this.settings = settings;
    this.excludes = settings.exclude().stream().map(root::settingGlob).toList();
    pending.add(new Folder(start, location, IgnoreRules.NONE));
    while (!pending.isEmpty()) {
      visit(pending.removeLast());
    }
  }

  private void visit(Folder folder) {
    Map<String, Path> entries = list(folder);
    IgnoreRules rules = rulesIn(folder, entries.keySet());
    entries.forEach(
        (name, location) -> {
          String path = folder.path().isEmpty() ? name : folder.path() + "/" + name;
          try {
            var kind = Files.readAttributes(location, BasicFileAttributes.class, NOFOLLOW_LINKS);
            Reason reason = reasonToSkip(path, name, kind, rules);
            if (reason != null) {
              skipped.add(new Skipped(path, reason));
            } else if (kind.isDirectory()) {
              pending.add(new Folder(path, location, rules));
            } else {
              files.add(path);
            }
          } catch (IOException e) {
            failed(path, e);
          }
        });
  }

  private Map<String, Path> list(Folder folder) {
    var entries = new HashMap<String, Path>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder.location())) {
      stream.forEach(entry -> entries.put(entry.getFileName().toString(), entry));
    } catch (IOException e) {
      failed(folder.path(), e);
    } catch (DirectoryIteratorException e) {
      failed(folder.path(), new IOException(e.getMessage(), e));
    }
    return entries;
  }

  private IgnoreRules rulesIn(Folder folder, Set<String> names) {
    IgnoreRules rules = folder.rules();
    for (String name : IgnoreRules.NAMES) {
      if (names.contains(name.equals(IgnoreRules.GIT_EXCLUDE) ? ".git" : name)) {
        String path = RootPaths.join(folder.path(), name);
        // A package's own ignore files describe its repository, not what was installed.
        if (!RootPaths.isInstalled(path)
            && root.locate(path).filter(Files::isRegularFile).isPresent()) {
          try {
            rules = rules.with(folder.path(), name, root.text(path));
          } catch (CannotCheckException e) {
            errors.add(String.valueOf(e.getMessage()));
          }
        }
      }
    }
    return rules;
  }

  private @Nullable Reason reasonToSkip(
      String path, String name, BasicFileAttributes kind, IgnoreRules rules) {
    for (Glob exclude : excludes) {
      if (exclude.matches(path) || (!kind.isRegularFile() && exclude.matches(path + "/"))) {
        return Reason.EXCLUDED;
      }
    }
    if (name.equals(".git")
        || (settings.excludeDefaults() && !kind.isRegularFile() && BUILT_IN.contains(name))) {
      return Reason.BUILT_IN;
    }
    Reason ignored = rules.reasonToSkip(path, kind.isDirectory());
    if (ignored != null) {
      return ignored;
    }
    if (name.startsWith(".") && !settings.includeHidden()) {
      return Reason.HIDDEN;
    }
    if (kind.isSymbolicLink()) {
      return Reason.SYMBOLIC_LINK;
    }
    return kind.isOther() ? Reason.SPECIAL_FILE : null;
  }

  private void failed(String path, IOException cause) {
    errors.add(
        "cannot read "
            + (path.isEmpty() ? "the root" : path)
            + ": "
            + CannotCheckException.reason(cause));
  }
}
