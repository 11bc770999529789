package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.analyzer.source.FileTree.Target;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/** Reads a tree through its links, within the limits, and words each failure for the user. */
final class TreeReader {
  private static final int MAX_MEBIBYTES = 8;
  private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

  final FileTree tree;

  /** Folders and ignore files that could not be read. */
  final Set<String> errors;

  /** What listings have shown to be no link, and so needs no resolving. */
  private final Map<String, Kind> seen = new ConcurrentHashMap<>();

  private final Map<String, Kind> seenBefore;

  TreeReader(FileTree tree) {
    this(tree, new ConcurrentSkipListSet<>(), Map.of());
  }

  private TreeReader(FileTree tree, Set<String> errors, Map<String, Kind> seenBefore) {
    this.tree = tree;
    this.errors = errors;
    this.seenBefore = seenBefore;
  }

  /** Goes on with a tree that answers alike all that this reader has asked. */
  TreeReader over(FileTree alike, Set<String> errors) {
    return new TreeReader(alike, errors, seen);
  }

  Optional<Target> resolve(String path) {
    Kind kind = seenBefore.getOrDefault(path, seen.get(path));
    return kind == null ? tree.resolve(path) : Optional.of(new Target(path, kind));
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
      entries.forEach(
          (name, kind) -> {
            if (kind != Kind.LINK) {
              seen.put(RootPaths.child(real.get().path(), name), kind);
            }
          });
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
  Glob settingGlob(String pattern) {
    return Glob.ofSetting(
        Stream.of(tree.root().toAbsolutePath().normalize(), realRoot())
            .map(Path::toString)
            .filter(root -> RootPaths.isWithin(pattern, root))
            .findFirst()
            .map(root -> RootPaths.relative(pattern, root))
            .orElse(pattern));
  }

  private Path realRoot() {
    try {
      return tree.root().toRealPath();
    } catch (IOException _) {
      return tree.root().toAbsolutePath();
    }
  }
}
