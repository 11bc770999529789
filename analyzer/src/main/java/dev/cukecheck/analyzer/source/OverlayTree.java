package dev.cukecheck.analyzer.source;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Files in memory, such as unsaved buffers, that lie over another tree or over none. Immutable. */
public final class OverlayTree implements FileTree {
  private final Path root;
  private final @Nullable FileTree below;

  /** By path; a deleted file has no content. */
  private final NavigableMap<String, Optional<byte[]>> edits;

  private OverlayTree(
      Path root, @Nullable FileTree below, NavigableMap<String, Optional<byte[]>> edits) {
    this.root = root;
    this.below = below;
    this.edits = edits;
  }

  /** A tree without files, which only takes its name from the root. */
  public static OverlayTree empty(Path root) {
    return new OverlayTree(root, null, new TreeMap<>());
  }

  public static OverlayTree over(FileTree below) {
    return new OverlayTree(below.root(), below, new TreeMap<>());
  }

  /** The same edits over a disk that is read afresh. */
  public OverlayTree reloaded() {
    return below == null ? this : new OverlayTree(root, FileTree.onDisk(root), edits);
  }

  /** With a file's new content, or without the file where that is empty. */
  public OverlayTree with(String path, Optional<byte[]> content) {
    var changed = new TreeMap<>(edits);
    changed.put(editable(path), content);
    return new OverlayTree(root, below, changed);
  }

  /** With a file as the tree below has it. */
  public OverlayTree reverted(String path) {
    var changed = new TreeMap<>(edits);
    changed.remove(editable(path));
    return new OverlayTree(root, below, changed);
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public Map<String, Kind> list(String folder) throws IOException {
    if (below != null && editsUnder(folder).isEmpty()) {
      return below.list(folder);
    }
    var entries = new HashMap<String, Kind>();
    if (below != null && resolveBelow(folder).isPresent()) {
      entries.putAll(below.list(folder));
    }
    editsUnder(folder)
        .forEach(
            (path, content) -> {
              String[] names = RootPaths.relative(path, folder).split("/", 2);
              if (content.isPresent()) {
                entries.put(names[0], names.length == 1 ? Kind.FILE : Kind.FOLDER);
              } else if (names.length == 1) {
                entries.remove(names[0]);
              }
            });
    return entries;
  }

  @Override
  public Optional<Target> resolve(String path) {
    Optional<Target> found = resolveBelow(path);
    String real = found.map(Target::path).orElseGet(() -> RootPaths.join("", path));
    Optional<byte[]> edit = edits.get(real);
    if (edit != null) {
      return edit.map(_ -> new Target(real, Kind.FILE));
    }
    boolean added =
        found.isEmpty()
            && (real.isEmpty() || editsUnder(real).values().stream().anyMatch(Optional::isPresent));
    return added ? Optional.of(new Target(real, Kind.FOLDER)) : found;
  }

  @Override
  public byte[] read(String file, int limit) throws IOException {
    if (below != null && !edits.containsKey(file)) {
      return below.read(file, limit);
    }
    byte[] content =
        edits.getOrDefault(file, Optional.empty()).orElseThrow(() -> new NoSuchFileException(file));
    return content.length > limit ? Arrays.copyOf(content, limit) : content;
  }

  private String editable(String path) {
    String plain = RootPaths.join("", path);
    Target target = resolveBelow(plain).orElse(new Target(plain, Kind.FILE));
    if (plain.isEmpty() || RootPaths.leavesRoot(plain) || target.kind() != Kind.FILE) {
      throw new IllegalArgumentException("`" + path + "` names no file under the root");
    }
    return target.path();
  }

  private Optional<Target> resolveBelow(String path) {
    return below == null ? Optional.empty() : below.resolve(path);
  }

  private Map<String, Optional<byte[]>> editsUnder(String folder) {
    return folder.isEmpty() ? edits : edits.subMap(folder + "/", folder + (char) ('/' + 1));
  }
}
