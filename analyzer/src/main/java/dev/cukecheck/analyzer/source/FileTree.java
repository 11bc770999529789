package dev.cukecheck.analyzer.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Files under a root, wherever they are kept: on disk, in memory or in Git's objects. Paths start
 * at the root and have forward slashes. A tree is safe on any thread.
 */
public interface FileTree {
  /** What lies at a path. */
  enum Kind {
    FILE,
    FOLDER,
    LINK,
    /** A pipe, socket or device, which is never opened. */
    SPECIAL,
    /** Whatever lies outside the root, which is never opened. */
    OUTSIDE
  }

  /** Where a path leads once its links are followed. */
  record Target(String path, Kind kind) {}

  /** A folder on disk. What is listed or read once stays as it was then. */
  static FileTree onDisk(Path root) {
    return new CachedTree(DiskTree.open(root));
  }

  /** The folder that this tree stands for, as the user gave it. */
  Path root();

  /** The entries of a {@link Target} folder by name. Links among them are not followed. */
  Map<String, Kind> list(String folder) throws IOException;

  /** Empty if nothing lies there, or a link leads nowhere. */
  Optional<Target> resolve(String path);

  /** At most so many bytes of a {@link Target} file. */
  byte[] read(String file, int limit) throws IOException;
}
