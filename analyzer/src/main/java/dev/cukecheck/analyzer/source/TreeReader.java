package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.GlobSpelling;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.analyzer.source.FileTree.Target;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Reads a tree through its links, within the limits, and words each failure for the user. */
final class TreeReader {
  private static final int MAX_MEBIBYTES = 8;
  private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

  final FileTree tree;

  /** Folders and ignore files that could not be read. */
  final Set<String> errors;

  private final Seen seen = new Seen();

  /** What the reader that this one goes on from has seen. */
  private final Seen seenBefore;

  /** What listings have shown, and so needs no resolving. */
  private static final class Seen {
    final Map<String, Map<String, Kind>> folders = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> lowerCaseNames = new ConcurrentHashMap<>();

    /** Null for a link too. */
    @Nullable Kind kindOf(String path) {
      Map<String, Kind> entries = path.startsWith("/") ? null : folders.get(RootPaths.parent(path));
      Kind kind = entries == null ? null : entries.get(RootPaths.name(path));
      return kind == Kind.LINK ? null : kind;
    }

    /** Whether nothing lies at a path, on any file system. Imports are tried at many such. */
    boolean rulesOut(String path) {
      for (String entry = path; !entry.isEmpty(); ) {
        String folder = RootPaths.parent(entry);
        Map<String, Kind> listed = folders.get(folder);
        if (listed != null) {
          String name = RootPaths.name(entry);
          return hasOneSpelling(name)
              && !lowerCaseNames
                  .computeIfAbsent(folder, _ -> inLowerCase(listed.keySet()))
                  .contains(name.toLowerCase(Locale.ROOT));
        }
        entry = folder;
      }
      return false;
    }

    private static Set<String> inLowerCase(Set<String> names) {
      var lowered = new HashSet<String>();
      names.forEach(name -> lowered.add(name.toLowerCase(Locale.ROOT)));
      return lowered;
    }

    /** But for its letter case. Some systems compose accents, or have short names and devices. */
    private static boolean hasOneSpelling(String name) {
      for (int i = 0; i < name.length(); i++) {
        char c = name.charAt(i);
        if (c <= ' ' || c >= '~' || c == '\\' || c == ':') {
          return false;
        }
      }
      return !name.isEmpty() && !name.endsWith(".");
    }
  }

  TreeReader(FileTree tree) {
    this(tree, new ConcurrentSkipListSet<>(), new Seen());
  }

  private TreeReader(FileTree tree, Set<String> errors, Seen seenBefore) {
    this.tree = tree;
    this.errors = errors;
    this.seenBefore = seenBefore;
  }

  /** Goes on with a tree that answers alike all that this reader has asked. */
  TreeReader over(FileTree alike, Set<String> errors) {
    return new TreeReader(alike, errors, seen);
  }

  Optional<Target> resolve(String path) {
    Kind kind = seenBefore.kindOf(path);
    if (kind == null && !seen.folders.isEmpty()) {
      kind = seen.kindOf(path);
    }
    if (kind != null) {
      return Optional.of(new Target(path, kind));
    }
    return seenBefore.rulesOut(path) && !path.startsWith("/") && !path.contains("..")
        ? Optional.empty()
        : tree.resolve(path);
  }

  boolean is(String path, Kind kind) {
    return resolve(path).filter(target -> target.kind() == kind).isPresent();
  }

  /** A folder's entries; none if it is no folder under the root. */
  Map<String, Kind> list(String folder) {
    Optional<Target> real = resolve(folder).filter(target -> target.kind() == Kind.FOLDER);
    try {
      if (real.isEmpty()) {
        return Map.of();
      }
      Map<String, Kind> entries = tree.list(real.get().path());
      seen.folders.put(real.get().path(), entries);
      return entries;
    } catch (IOException e) {
      String name = folder.isEmpty() ? "the root" : folder;
      errors.add(String.valueOf(CannotCheckException.reading(name, e).getMessage()));
      return Map.of();
    }
  }

  byte[] head(String path, int length) {
    try {
      Target target = resolve(path).orElseThrow(() -> new NoSuchFileException(path));
      return switch (target.kind()) {
        case FILE -> tree.read(target.path(), length);
        case OUTSIDE -> throw new IOException("it leads outside the root");
        // Opening a named pipe would wait for a writer.
        default -> throw new IOException("it is not a regular file");
      };
    } catch (IOException e) {
      throw CannotCheckException.reading(path, e);
    }
  }

  byte[] bytes(String path) {
    byte[] bytes = head(path, MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new CannotCheckException(
          "cannot read %s: it is larger than %d MiB; split or exclude it"
              .formatted(path, MAX_MEBIBYTES));
    }
    return bytes;
  }

  String text(String path) {
    return SourceText.decode(bytes(path)).text();
  }

  /** A glob of the settings, which may spell out the root, as a shell's {@code $PWD} does. */
  Glob settingGlob(String written) {
    String pattern = GlobSpelling.withSlashes(written);
    for (Path root : List.of(tree.root().toAbsolutePath().normalize(), realRoot())) {
      String start = PortablePath.of(root).replaceFirst("/?$", "/");
      boolean anyCase = root.getFileSystem().getSeparator().equals("\\");
      if ((pattern + "/").regionMatches(anyCase, 0, start, 0, start.length())) {
        return Glob.ofSetting(pattern.substring(Math.min(start.length(), pattern.length())));
      }
    }
    return Glob.ofSetting(pattern);
  }

  private Path realRoot() {
    try {
      return tree.root().toRealPath();
    } catch (IOException _) {
      return tree.root().toAbsolutePath();
    }
  }
}
