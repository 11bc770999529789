package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the raw streams of a run, to which the line numbers in its reports refer. */
public record StreamArchive(Path folder) implements Conformance.Listener {

  @Override
  public void finished(SampleResult result, byte[] stream) {
    Path file = folder.resolve(result.sample() + ".ndjson");
    try {
      Files.createDirectories(folder);
      Files.deleteIfExists(file); // So that a link is replaced, not written through.
      Files.write(file, stream);
    } catch (IOException e) {
      throw CannotCheckException.writing(file, e);
    }
  }
}
