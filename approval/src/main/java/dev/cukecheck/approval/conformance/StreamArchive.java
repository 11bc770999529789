package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps the raw streams of a run, to which the line numbers in its reports refer. */
public record StreamArchive(Path folder) implements Conformance.Listener {
  private static final String MARKER = ".cukecheck-streams";

  /**
   * Takes the folder for this run, unless it holds streams that no run put there. A raw stream may
   * hold anything, so it is the folder that is known again: by a marker, or by the result beside
   * it.
   */
  public void claim() {
    Path marker = folder.resolve(MARKER);
    Path result = folder.resolveSibling(folder.getFileName() + ".json");
    if (!Files.exists(marker) && !Files.exists(result) && holdsStreams()) {
      throw new CannotCheckException(
          folder.normalize()
              + " holds streams that no earlier run saved, so they are not overwritten; move them, or choose another path");
    }
    AtomicFile.write(marker, "");
  }

  private boolean holdsStreams() {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.anyMatch(file -> file.toString().endsWith(".ndjson"));
    } catch (IOException e) {
      throw CannotCheckException.reading(folder, e);
    }
  }

  @Override
  public void finished(SampleResult result, Map<String, byte[]> files) {
    files.forEach((name, content) -> AtomicFile.write(folder.resolve(name), content));
  }
}
