package dev.cukecheck.analyzer.gate.git;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The Git work tree that holds a root. Finding it does not load JGit.
 *
 * @param prefix the way from the top to the root: empty, or ending in a slash
 */
public record Checkout(Path top, String prefix) {

  public static Optional<Checkout> around(Path root) {
    try {
      Path real = root.toRealPath();
      for (Path top = real; top != null; top = top.getParent()) {
        if (Files.exists(top.resolve(".git"))) {
          return Optional.of(
              new Checkout(top, top.equals(real) ? "" : PortablePath.from(top, real) + "/"));
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      throw CannotCheckException.reading(root, e);
    }
  }
}
