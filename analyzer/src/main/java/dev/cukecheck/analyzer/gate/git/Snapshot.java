package dev.cukecheck.analyzer.gate.git;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.util.FileUtils;

/** A temporary folder with the files of one revision. It goes when closed, or on Ctrl-C. */
public final class Snapshot implements AutoCloseable {
  private final Path root;
  private final Thread cleanUp = new Thread(this::delete);

  private Snapshot(Path root) {
    this.root = root;
  }

  static Snapshot create() {
    try {
      var snapshot = new Snapshot(Files.createTempDirectory("cukecheck-").toRealPath());
      Runtime.getRuntime().addShutdownHook(snapshot.cleanUp);
      return snapshot;
    } catch (IOException e) {
      throw CannotCheckException.writing("a temporary folder", e);
    }
  }

  public Path root() {
    return root;
  }

  @Override
  public void close() {
    delete();
    Runtime.getRuntime().removeShutdownHook(cleanUp);
  }

  private void delete() {
    try {
      FileUtils.delete(root.toFile(), FileUtils.RECURSIVE | FileUtils.IGNORE_ERRORS);
    } catch (IOException e) {
      throw CannotCheckException.writing(root, e);
    }
  }
}
