package dev.cukecheck.analyzer.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cukecheck.analyzer.gate.git.Checkout;
import dev.cukecheck.analyzer.gate.git.History;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;

/** Edits that the proof has accepted, and those that were left out. Nothing is written yet. */
public final class Changes {
  private final FileTree tree;
  private final List<FileChange> files;
  private final List<Made> made;
  private final List<Left> left;
  private final List<String> warnings;

  /** A fix or renaming, at its place before any edit. The title is in the imperative. */
  public record Made(String rule, String title, Span place, boolean safe) {}

  /** A fix that was not made, at its place after the edits. */
  public record Left(String rule, String title, Span place, String reason) {}

  Changes(
      FileTree tree,
      List<FileChange> files,
      List<Made> made,
      List<Left> left,
      List<String> warnings) {
    this.tree = tree;
    this.files = List.copyOf(files);
    this.made = made.stream().sorted(Comparator.comparing(Made::place)).toList();
    this.left = left.stream().sorted(Comparator.comparing(Left::place)).toList();
    this.warnings = List.copyOf(warnings);
  }

  public List<FileChange> files() {
    return files;
  }

  public List<Made> made() {
    return made;
  }

  public List<Left> left() {
    return left;
  }

  /** What the proof could not see, and the user should check. */
  public List<String> warnings() {
    return warnings;
  }

  /** A patch that {@code git apply} takes in the root. */
  public byte[] patch() {
    var out = new ByteArrayOutputStream();
    try {
      for (FileChange file : files) {
        file.writePatch(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /**
   * Writes all the files, or none and throws {@link CannotCheckException}.
   *
   * @param allowDirty whether to delete code that Git could not bring back
   */
  public void write(boolean allowDirty) {
    if (!allowDirty) {
      requireCommitted(files.stream().filter(file -> file.losesCode).toList());
    }
    new ChangeWriter(tree.root(), ChangeWriter.ATOMIC).write(files);
  }

  private void requireCommitted(List<FileChange> losing) {
    if (losing.isEmpty()) {
      return;
    }
    if (Checkout.around(tree.root()).isEmpty()) {
      throw dirty(tree.root() + " is not in a Git repository");
    }
    try (History history = History.of(tree.root())) {
      List<String> unsaved =
          history.read(
              history.commit("HEAD"),
              tree,
              head ->
                  losing.stream()
                      .filter(file -> !holds(head, file))
                      .map(FileChange::path)
                      .toList());
      if (!unsaved.isEmpty()) {
        throw dirty("the last commit lacks today's " + String.join(", ", unsaved));
      }
    }
  }

  /** Git may store a file with other line ends than it checks out. */
  private static boolean holds(FileTree commit, FileChange file) {
    try {
      return commit.resolve(file.path()).isPresent()
          && withLineFeeds(commit.read(file.path(), 2 * file.before.length + 1))
              .equals(withLineFeeds(file.before));
    } catch (IOException _) {
      return false;
    }
  }

  private static String withLineFeeds(byte[] bytes) {
    return new String(bytes, ISO_8859_1).replace("\r\n", "\n");
  }

  private static CannotCheckException dirty(String cause) {
    return new CannotCheckException(
        "nothing was changed, because Git could not bring the deleted code back: "
            + cause
            + ". Commit first, or pass --allow-dirty.");
  }
}
