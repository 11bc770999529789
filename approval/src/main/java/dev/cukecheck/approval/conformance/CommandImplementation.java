package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.profile.CommandTemplate.Placeholder;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a profile's command, without a shell, in a scratch copy of each sample. */
public final class CommandImplementation implements Implementation {
  private final ProfileCommand command;
  private final Duration timeout;

  public CommandImplementation(ConformanceProfile profile, Duration timeout) {
    if (profile.command().arguments().isEmpty()) {
      throw new CannotCheckException(
          profile.file() + " has no `command`; add one, or give recorded streams with --streams");
    }
    this.command = new ProfileCommand(profile);
    this.timeout = timeout;
  }

  @Override
  public Output run(Sample sample) throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create(sample)) {
      boolean onStdout = !command.template().uses(Placeholder.OUTPUT);
      Path stream = onStdout ? scratch.stdout() : scratch.output();
      try (ProcessTree tree = ProcessTree.start(processFor(sample, scratch), scratch::close)) {
        tree.process().getOutputStream().close();
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!tree.process().waitFor(ProcessTree.BETWEEN_CHECKS)) {
          if (Stream.of(stream, scratch.stdout(), scratch.stderr()).anyMatch(Output::isTooLarge)) {
            return Output.tooLarge(scratch.complaints(onStdout));
          }
          if (System.nanoTime() - deadline > 0) {
            String message = "it was stopped after " + Words.count(timeout.toSeconds(), "second");
            return Output.broken(SampleError.Kind.HANG, message, scratch.complaints(onStdout));
          }
        }
        return Output.in(stream, tree.process().exitValue(), scratch.complaints(onStdout));
      }
    }
  }

  private ProcessBuilder processFor(Sample sample, ScratchFolder scratch) {
    Function<Placeholder, List<String>> values =
        placeholder ->
            switch (placeholder) {
              case SAMPLE -> List.of(sample.name());
              case FOLDER -> List.of(scratch.folder().toString());
              case FEATURES -> sample.features();
              case OUTPUT -> List.of(scratch.output().toString());
              case ARGUMENTS -> sample.arguments();
              case HERE -> List.of(command.here().toString());
            };
    return command
        .builder(values)
        .directory(scratch.folder().toFile())
        .redirectOutput(scratch.stdout().toFile())
        .redirectError(scratch.stderr().toFile());
  }
}
