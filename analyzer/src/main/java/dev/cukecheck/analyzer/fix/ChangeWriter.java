package dev.cukecheck.analyzer.fix;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TemporaryName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Writes several files, all or none. Each new version, and a copy of each old one, is complete on
 * disk before the first takes its place, so that neither finishing nor going back needs any room.
 */
final class ChangeWriter {
  static final Mover ATOMIC = AtomicFile::move;

  private final Path root;
  private final Mover mover;
  private final List<Path> temporary = new ArrayList<>();
  private boolean stopping;

  /** Puts one file in the place of another. */
  interface Mover {
    void move(Path from, Path to) throws IOException;
  }

  private record Staged(Path file, Path backup, Optional<Path> draft) {}

  ChangeWriter(Path root, Mover mover) {
    this.root = root;
    this.mover = mover;
  }

  void write(List<FileChange> changes) {
    // On Ctrl-C the JVM waits for this hook, which waits for whichever step is under way.
    var hook = new Thread(this::stop);
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      List<Staged> staged = changes.stream().map(this::stage).toList();
      changes.forEach(this::requireUnchanged);
      commit(staged);
    } finally {
      stop();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException _) {
        // The JVM is shutting down, and runs the hook.
      }
    }
  }

  private Path requireUnchanged(FileChange change) {
    try {
      Path file = root.toRealPath().resolve(change.path());
      if (!file.toRealPath().equals(file)
          || !Arrays.equals(Files.readAllBytes(file), change.before)) {
        throw nothingChanged(change.path() + " has changed since it was read");
      }
      if (!Files.isWritable(file)) {
        throw nothingChanged(change.path() + " is read-only");
      }
      return file;
    } catch (IOException e) {
      throw nothingChanged("cannot read " + change.path() + ": " + CannotCheckException.reason(e));
    }
  }

  private synchronized Staged stage(FileChange change) {
    requireRunning();
    Path file = requireUnchanged(change);
    try {
      Path backup = copyOf(file);
      if (change.after.isEmpty()) {
        return new Staged(file, backup, Optional.empty());
      }
      Path draft = copyOf(file);
      Files.write(
          draft,
          change.after.get(),
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.DSYNC);
      return new Staged(file, backup, Optional.of(draft));
    } catch (IOException e) {
      throw nothingChanged("cannot write " + change.path() + ": " + CannotCheckException.reason(e));
    }
  }

  /** With the permissions and owner of the file. */
  private Path copyOf(Path file) throws IOException {
    Path copy = TemporaryName.beside(file);
    temporary.add(copy);
    return Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
  }

  private synchronized void commit(List<Staged> staged) {
    requireRunning();
    for (int i = 0; i < staged.size(); i++) {
      Staged next = staged.get(i);
      try {
        if (next.draft().isPresent()) {
          mover.move(next.draft().get(), next.file());
        } else {
          Files.delete(next.file());
        }
      } catch (IOException e) {
        String cause = "cannot write " + next.file() + ": " + CannotCheckException.reason(e);
        List<String> stuck =
            staged.subList(0, i).stream().flatMap(done -> restore(done).stream()).toList();
        throw stuck.isEmpty()
            ? nothingChanged(cause)
            : new CannotCheckException(cause + "\n" + String.join("\n", stuck), e);
      }
    }
  }

  /** Puts the old file back, or says where it is. */
  private Optional<String> restore(Staged done) {
    try {
      mover.move(done.backup(), done.file());
      return Optional.empty();
    } catch (IOException _) {
      temporary.remove(done.backup());
      return Optional.of(
          done.file() + " could not be put back; its old content is in " + done.backup());
    }
  }

  private void requireRunning() {
    if (stopping) {
      throw nothingChanged("the run was interrupted");
    }
  }

  private synchronized void stop() {
    stopping = true;
    temporary.removeIf(file -> file.toFile().delete());
  }

  private static CannotCheckException nothingChanged(String cause) {
    return new CannotCheckException("nothing was changed: " + cause);
  }
}
