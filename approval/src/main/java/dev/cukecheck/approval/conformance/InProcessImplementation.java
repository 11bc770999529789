package dev.cukecheck.approval.conformance;

import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;

/** An implementation that runs in this JVM, and so without a time limit. */
public record InProcessImplementation(Runner runner) implements Implementation {

  /**
   * Runs the scratch copy of a sample in {@code folder}, and writes its stream to {@code output}.
   */
  @FunctionalInterface
  public interface Runner {
    void run(Sample sample, Path folder, Path output) throws Exception;
  }

  @Override
  public Output run(Sample sample) throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create(sample)) {
      try {
        runner.run(sample, scratch.folder(), scratch.output());
      } catch (InterruptedException e) {
        throw e;
      } catch (Exception thrown) {
        // As with an exit code, the stream decides: a sample may ask the runner to throw.
        var trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return Output.in(scratch.output(), 1, trace.toString());
      }
      return Output.in(scratch.output(), 0, "");
    }
  }
}
