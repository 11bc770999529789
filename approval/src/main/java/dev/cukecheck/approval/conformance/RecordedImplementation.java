package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Takes streams from a folder: {@code NAME.ndjson}, or {@code NAME/NAME.ndjson} as in the kit. */
public record RecordedImplementation(Path folder) implements Implementation {

  public RecordedImplementation {
    if (!Files.isDirectory(folder)) {
      throw new CannotCheckException("cannot read " + folder + ": no such folder");
    }
  }

  @Override
  public Output run(Sample sample) throws IOException {
    for (Path holder : List.of(folder, folder.resolve(sample.name()))) {
      for (String name : List.of(sample.name() + ".ndjson", sample.referenceFile())) {
        Path file = holder.resolve(name);
        if (Files.exists(file)) {
          return Output.in(file, 0, "");
        }
      }
    }
    return Output.broken(
        SampleError.Kind.NO_OUTPUT, "there is no recorded " + sample.name() + ".ndjson", "");
  }
}
