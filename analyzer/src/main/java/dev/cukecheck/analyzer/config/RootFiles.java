package dev.cukecheck.analyzer.config;

import java.nio.file.Path;
import java.util.Optional;

/** The files under a root, wherever they are kept, as far as a configuration needs them. */
public interface RootFiles {
  Path root();

  /** At most so many bytes of the file at a path from the root; empty if nothing lies there. */
  Optional<byte[]> read(String path, int limit);
}
