package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.AtomicFile;
import java.nio.file.Path;
import java.util.Map;

/** Keeps the raw streams of a run, to which the line numbers in its reports refer. */
public record StreamArchive(Path folder) implements Conformance.Listener {

  @Override
  public void finished(SampleResult result, Map<String, byte[]> files) {
    files.forEach((name, content) -> AtomicFile.write(folder.resolve(name), content));
  }
}
