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

  private boolean deleted;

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

  /** Adds a file with its folders, unless Ctrl-C has just removed them all. */
  synchronized void write(Path file, byte[] content) throws IOException {
    if (deleted) {
      throw new CannotCheckException("interrupted");
    }
    Files.createDirectories(file.getParent());
    Files.write(file, content);
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(cleanUp);
    } catch (IllegalStateException _) {
      // The JVM is shutting down, and the hook finds nothing left to do.
    }
  }

  private synchronized void delete() {
    deleted = true;
    try {
      FileUtils.delete(root.toFile(), FileUtils.RECURSIVE | FileUtils.IGNORE_ERRORS);
    } catch (IOException e) {
      throw CannotCheckException.writing(root, e);
    }
  }
}
