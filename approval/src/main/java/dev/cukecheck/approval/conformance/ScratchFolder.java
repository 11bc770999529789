package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TemporaryName;
import dev.cukecheck.kit.Sample;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A temporary copy of one sample, with room beside it for what a run writes. */
final class ScratchFolder implements AutoCloseable {
  private static final int SHOWN_BYTES = 2_000;

  private final Path root;
  private final String sample;

  private ScratchFolder(Path root, String sample) {
    this.root = root;
    this.sample = sample;
  }

  /** With only the room. */
  static ScratchFolder empty(String name) throws IOException {
    return new ScratchFolder(TemporaryName.folder().toRealPath(), name);
  }

  static ScratchFolder create(Sample sample) throws IOException {
    ScratchFolder scratch = empty(sample.name());
    try {
      sample.copyTo(scratch.folder());
    } catch (IOException | CannotCheckException e) {
      scratch.close();
      throw e;
    }
    return scratch;
  }

  Path folder() {
    return root.resolve("samples").resolve(sample);
  }

  Path output() {
    return root.resolve("messages.ndjson");
  }

  Path stdout() {
    return root.resolve("stdout");
  }

  Path stderr() {
    return root.resolve("stderr");
  }

  /** What the run had to say: its standard error, or failing that its standard output. */
  String complaints(boolean stdoutIsTheStream) throws IOException {
    String stderr = excerpt(stderr());
    return !stderr.isEmpty() || stdoutIsTheStream || excerpt(stdout()).isEmpty()
        ? stderr
        : "(empty; this is standard output)\n" + excerpt(stdout());
  }

  /** Both ends of a file, without this folder's random name. */
  private String excerpt(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      long skipped = Files.size(file) - 2L * SHOWN_BYTES;
      String text = new String(in.readNBytes(skipped > 0 ? SHOWN_BYTES : 2 * SHOWN_BYTES), UTF_8);
      if (skipped > 0) {
        in.skipNBytes(skipped);
        text += "\n…\n" + new String(in.readNBytes(SHOWN_BYTES), UTF_8);
      }
      return text.replace(root.toString(), "<scratch>").strip();
    }
  }

  @Override
  public void close() {
    delete(root.toFile());
  }

  /** As far as it goes: what a runner has made undeletable is no reason to lose its result. */
  private static void delete(File file) {
    File[] children = isLink(file.toPath()) ? null : file.listFiles();
    if (children != null) {
      Stream.of(children).forEach(ScratchFolder::delete);
    }
    file.delete();
  }

  /** The JDK does not count a junction of Windows as a symbolic link. */
  private static boolean isLink(Path path) {
    try {
      return !path.toRealPath().equals(path);
    } catch (IOException _) {
      return true;
    }
  }
}
