package dev.cukecheck.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.core.exc.JacksonIOException;

/** Writes files whole or not at all, so that a failed run leaves the old file as it was. */
public final class AtomicFile {
  private static final int MOVE_ATTEMPTS = 8;

  private AtomicFile() {}

  /** Text that goes into a file, as UTF-8. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, String text) {
    write(file, out -> out.write(text));
  }

  /** Creates missing folders. Throws {@link CannotCheckException} if the file can't be written. */
  public static void write(Path file, Content content) {
    replace(
        file,
        bytes -> {
          try (var out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
            content.writeTo(out);
          }
        });
  }

  public static void write(Path file, byte[] content) {
    replace(file, out -> out.write(content));
  }

  /**
   * Puts one file in the place of another. Windows refuses that while either is open, as it is for
   * a moment in a virus scanner or an indexer, so there it is tried for over a second.
   */
  public static void move(Path from, Path to) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.move(from, to, ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!Windows.IS_HOST || e instanceof NoSuchFileException) {
          throw e;
        }
        if (attempt == MOVE_ATTEMPTS) {
          throw new IOException("it is read-only, or another program has it open", e);
        }
        LockSupport.parkNanos(Duration.ofMillis(5L << attempt).toNanos());
      }
    }
  }

  private static void replace(Path file, Bytes content) {
    if (Files.exists(file, NOFOLLOW_LINKS) && !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      throw new CannotCheckException(
          "cannot write " + file + ": a folder, link or device stands there");
    }
    Path draft = TemporaryName.beside(file);
    draft.toFile().deleteOnExit(); // Also runs on Ctrl-C.
    try {
      Files.createDirectories(draft.getParent());
      try {
        try (OutputStream out = Files.newOutputStream(draft, CREATE_NEW)) {
          keepPermissions(file, draft);
          content.writeTo(out);
        } catch (JacksonIOException e) {
          throw e.getCause();
        }
        move(draft, file);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw CannotCheckException.writing(file, e);
    }
  }

  private static void keepPermissions(Path file, Path draft) throws IOException {
    if (Files.exists(file)
        && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
    }
  }
}
