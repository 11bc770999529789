package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.comparison.StackTraces;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleError.Kind;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Validation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run of an implementation left behind. */
public final class Output {
  /** A shell and the JDK both report death by signal N as 128 + N. */
  private static final int SIGNALLED = 128;

  private static final int LAST_SIGNAL = 31;

  /** From here on, an exit code is a shell's or the system's, and not the runner's own. */
  private static final int NOT_EXECUTABLE = 126;

  /** What Java, Python, Ruby and shells say, without a trace, when the program is not there. */
  private static final Pattern NOT_LAUNCHED =
      Pattern.compile(
          "(?i)main class|access jarfile|No module named|No such file|cannot open|is not recognized as|cannot find the");

  private final byte[] stream;
  private final int exit;
  private final String stderr;
  private final @Nullable SampleError breakdown;

  private Output(byte[] stream, int exit, String stderr, @Nullable SampleError breakdown) {
    this.stream = stream;
    this.exit = exit;
    this.stderr = stderr;
    this.breakdown = breakdown;
  }

  /** The stream in a file, which need not exist. */
  static Output in(Path file, int exit, String stderr) throws IOException {
    if (isTooLarge(file)) {
      return tooLarge(stderr);
    }
    return new Output(
        Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0], exit, stderr, null);
  }

  static Output broken(Kind kind, String message, String stderr) {
    return new Output(new byte[0], 0, stderr, new SampleError(kind, message, stderr));
  }

  static boolean isTooLarge(Path file) {
    return file.toFile().length() > (RecordedStream.LARGEST_MEGABYTES << 20);
  }

  static Output tooLarge(String stderr) {
    return broken(
        Kind.GARBAGE, "it wrote more than " + RecordedStream.LARGEST_MEGABYTES + " MB", stderr);
  }

  byte[] stream() {
    return stream;
  }

  /**
   * Tells a run that broke down from one that wrote a stream worth judging. The exit code alone
   * can't: a runner rightly exits with another than zero on every sample with a failing step.
   */
  Optional<SampleError> breakdown(RecordedStream recorded, Sample sample) {
    Validation validation = recorded.validation();
    if (breakdown != null) {
      return Optional.of(breakdown);
    }
    if (exit > SIGNALLED && exit <= SIGNALLED + LAST_SIGNAL) {
      return because(Kind.CRASH, "it was ended by signal " + (exit - SIGNALLED));
    }
    String text = new String(stream, UTF_8);
    if (gaveUpBeforeRun(recorded, text)) {
      String said =
          recorded.envelopes().isEmpty() && !text.isBlank()
              ? ": " + Words.shorten(text.strip().lines().findFirst().orElse(""), 60)
              : "";
      Kind kind =
          readsAsRefusal(recorded.envelopes().isEmpty() ? stderr + "\n" + text : stderr, sample)
              ? Kind.REFUSED
              : Kind.CRASH;
      return because(kind, "it exited with " + exit + " without starting a run" + said);
    }
    if (text.isBlank()) {
      return exit == 0
          ? because(Kind.NO_OUTPUT, "it wrote no stream")
          : because(Kind.CRASH, "it exited with " + exit + " and wrote no stream");
    }
    boolean cutOff = firstLineBreaking("run-complete", validation).isPresent();
    List<String> lines = text.stripTrailing().lines().toList();
    OptionalInt notJson = firstLineBreaking("line-is-json", validation);
    if (notJson.isPresent()) {
      String line = lines.get(Math.clamp(notJson.getAsInt(), 1, lines.size()) - 1);
      boolean halfWritten = cutOff && notJson.getAsInt() >= lines.size() && line.startsWith("{\"");
      if (!halfWritten) {
        return because(
            Kind.GARBAGE,
            "line "
                + notJson.getAsInt()
                + " of its output is not a JSON object: "
                + Words.shorten(line, 60));
      }
    }
    return cutOff && exit != 0
        ? because(Kind.CRASH, "it exited with " + exit + " before its stream was complete")
        : Optional.empty();
  }

  /**
   * A runner that lacks an option or a format says so. Some do that with a stack trace, which then
   * names the option or the file; any other trace is of a runner that could not start.
   */
  private static boolean readsAsRefusal(String complaint, Sample sample) {
    Stream<String> options = sample.arguments().stream().filter(word -> word.startsWith("-"));
    return Stream.concat(options, sample.features().stream()).anyMatch(complaint::contains)
        || !(complaint.isBlank()
            || StackTraces.hasFrame(complaint)
            || NOT_LAUNCHED.matcher(complaint).find());
  }

  /** Whether it exited by its own choice before any run, having written at most whole lines. */
  private boolean gaveUpBeforeRun(RecordedStream recorded, String text) {
    if (exit < 1 || exit >= NOT_EXECUTABLE) {
      return false;
    }
    if (recorded.envelopes().isEmpty()) {
      return !text.stripLeading().startsWith("{");
    }
    return firstLineBreaking("run-complete", recorded.validation()).isPresent()
        && text.stripTrailing().endsWith("}")
        && recorded.envelopes().stream().noneMatch(each -> each.type().startsWith("test"));
  }

  SampleError garbage(String message) {
    return new SampleError(Kind.GARBAGE, message, stderr);
  }

  private static OptionalInt firstLineBreaking(String rule, Validation validation) {
    return validation.errors().stream()
        .filter(finding -> finding.rule().equals(rule))
        .mapToInt(finding -> finding.primary().span().line())
        .min();
  }

  private Optional<SampleError> because(Kind kind, String message) {
    return Optional.of(new SampleError(kind, message, stderr));
  }
}
