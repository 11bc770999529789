package dev.cukecheck.analyzer;

import dev.cukecheck.analyzer.config.RootFiles;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Lets the configuration be read from a tree, so that edits in memory count for it too. */
record ConfigurationFiles(FileTree tree) implements RootFiles {
  @Override
  public Path root() {
    return tree.root();
  }

  @Override
  public Optional<byte[]> read(String path, int limit) {
    try {
      Optional<FileTree.Target> target = tree.resolve(path);
      if (target.isEmpty() && !isListed(path)) {
        return Optional.empty();
      }
      FileTree.Target found = target.orElseThrow(() -> unreadable(path, "a link leads nowhere"));
      return switch (found.kind()) {
        case FILE -> Optional.of(tree.read(found.path(), limit));
        // A pull request can add a link, and an error message would quote what it leads to.
        case OUTSIDE ->
            throw unreadable(path, "a link leads out of the root; name its target with --config");
        default -> throw unreadable(path, "it is not a regular file");
      };
    } catch (IOException e) {
      throw CannotCheckException.reading(path, e);
    }
  }

  private boolean isListed(String path) throws IOException {
    Optional<FileTree.Target> folder =
        tree.resolve(RootPaths.parent(path)).filter(one -> one.kind() == FileTree.Kind.FOLDER);
    return folder.isPresent() && tree.list(folder.get().path()).containsKey(RootPaths.name(path));
  }

  private static CannotCheckException unreadable(String path, String why) {
    return new CannotCheckException("cannot read " + path + ": " + why);
  }
}
