package dev.cukecheck.approval.conformance;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.profile.CommandTemplate;
import dev.cukecheck.approval.profile.CommandTemplate.Placeholder;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a profile's command, without a shell, in a scratch copy of each sample. */
public final class CommandImplementation implements Implementation {
  private static final Duration BETWEEN_CHECKS = Duration.ofMillis(100);

  private final CommandTemplate command;
  private final Path here;
  private final Duration timeout;

  public CommandImplementation(ConformanceProfile profile, Duration timeout) {
    if (profile.command().arguments().isEmpty()) {
      throw new CannotCheckException(
          profile.file() + " has no `command`; add one, or give recorded streams with --streams");
    }
    this.command = profile.command();
    this.here = requireNonNull(profile.file().toAbsolutePath().normalize().getParent());
    this.timeout = timeout;
  }

  @Override
  public Output run(Sample sample) throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create(sample)) {
      boolean onStdout = !command.uses(Placeholder.OUTPUT);
      Path stream = onStdout ? scratch.stdout() : scratch.output();
      try (ProcessTree tree = ProcessTree.start(processFor(sample, scratch), scratch::close)) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!tree.process().waitFor(BETWEEN_CHECKS)) {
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
              case HERE -> List.of(here.toString());
            };
    var builder =
        new ProcessBuilder()
            .directory(scratch.folder().toFile())
            .redirectOutput(scratch.stdout().toFile())
            .redirectError(scratch.stderr().toFile());
    builder.environment().putAll(command.environment(values));
    var arguments = new ArrayList<>(command.arguments(values));
    arguments.addFirst(
        locate(arguments.isEmpty() ? "" : arguments.removeFirst(), builder.environment()));
    return builder.command(arguments);
  }

  /** A program that isn't there stops the run: it says nothing about any sample. */
  private String locate(String program, Map<String, String> environment) {
    boolean isPath = program.contains("/");
    return (isPath
            ? Optional.of(here.resolve(program)).filter(ProcessTree::isProgram)
            : ProcessTree.onPath(program, environment))
        .map(Path::toString)
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "cannot run `%s`: %s"
                        .formatted(
                            program,
                            isPath
                                ? here.resolve(program).normalize() + " is not an executable file"
                                : "it is not on the PATH")));
  }
}
