package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.Sample;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A temporary copy of one sample, with room beside it for what a run writes. */
final class Scratch implements AutoCloseable {
  private static final int SHOWN_BYTES = 8_000;

  private final Path root;
  private final Sample sample;

  private Scratch(Path root, Sample sample) {
    this.root = root;
    this.sample = sample;
  }

  static Scratch create(Sample sample) throws IOException {
    var scratch = new Scratch(Files.createTempDirectory("cukecheck-").toRealPath(), sample);
    try {
      sample.copyTo(scratch.folder());
    } catch (IOException | CannotCheckException e) {
      scratch.close();
      throw e;
    }
    return scratch;
  }

  Path folder() {
    return root.resolve("samples").resolve(sample.name());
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

  /** The end of standard error, without this folder's random name. */
  String stderrTail() throws IOException {
    try (InputStream in = Files.newInputStream(stderr())) {
      long skipped = Math.max(0, Files.size(stderr()) - SHOWN_BYTES);
      in.skipNBytes(skipped);
      String tail = new String(in.readNBytes(SHOWN_BYTES), UTF_8);
      return (skipped > 0 ? "…" : "") + tail.replace(root.toString(), "<scratch>").strip();
    }
  }

  @Override
  public void close() {
    delete(root.toFile());
  }

  /** As far as it goes: what a runner has made undeletable is no reason to lose its result. */
  private static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    if (children != null) {
      Stream.of(children).forEach(Scratch::delete);
    }
    file.delete();
  }
}
