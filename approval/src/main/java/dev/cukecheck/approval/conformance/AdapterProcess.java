package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleError.Kind;
import dev.cukecheck.diagnostics.Words;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One running adapter: a line goes in, and a line comes out within the limits. */
final class AdapterProcess implements AutoCloseable {
  private static final int LONGEST_LINE_MEGABYTES = 8;
  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);

  private final ScratchFolder scratch;
  private final ProcessTree tree;
  private final ExecutorService pipes =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

  AdapterProcess(ProfileCommand command) throws IOException {
    ProcessBuilder builder = command.builder(_ -> List.of(command.here().toString()));
    scratch = ScratchFolder.empty("adapter");
    builder.directory(command.here().toFile()).redirectError(scratch.stderr().toFile());
    try {
      tree = ProcessTree.start(builder, scratch::close);
    } catch (IOException e) {
      scratch.close();
      throw e;
    }
  }

  /** The next line that is not blank, after sending this one. */
  byte[] exchange(String request, Duration timeout)
      throws NoAnswerException, IOException, InterruptedException {
    // Writing can block as well as reading, so both happen where they can be abandoned.
    Future<byte[]> answer = pipes.submit(() -> sendAndReceive(request));
    long deadline = System.nanoTime() + timeout.toNanos();
    while (true) {
      boolean alive = tree.process().isAlive();
      try {
        byte[] line = answer.get(ProcessTree.BETWEEN_CHECKS.toMillis(), TimeUnit.MILLISECONDS);
        if (line.length > LONGEST_LINE_MEGABYTES << 20) {
          throw failure(
              Kind.GARBAGE, "it wrote a line of more than " + LONGEST_LINE_MEGABYTES + " MB");
        }
        return line;
      } catch (ExecutionException _) {
        throw ended();
      } catch (TimeoutException _) {
        // A child of the adapter can keep the pipe open after its end.
        if (!alive) {
          throw ended();
        }
        if (Output.isTooLarge(scratch.stderr())) {
          throw failure(
              Kind.GARBAGE,
              "it wrote more than " + RecordedStream.LARGEST_MEGABYTES + " MB to standard error");
        }
        if (System.nanoTime() - deadline > 0) {
          throw failure(
              Kind.HANG, "it gave no answer within " + Words.count(timeout.toSeconds(), "second"));
        }
      }
    }
  }

  private byte[] sendAndReceive(String request) throws IOException {
    OutputStream out = tree.process().getOutputStream();
    out.write((request + "\n").getBytes(UTF_8));
    out.flush();
    InputStream in = tree.process().getInputStream();
    var line = new ByteArrayOutputStream();
    while (line.size() <= LONGEST_LINE_MEGABYTES << 20) {
      int next = in.read();
      if (next < 0 && line.size() == 0) {
        throw new EOFException();
      }
      if (next < 0 || (next == '\n' && line.size() > 0)) {
        break;
      }
      if (line.size() > 0 || !Character.isWhitespace(next)) {
        line.write(next);
      }
    }
    return line.toByteArray();
  }

  private NoAnswerException ended() throws IOException, InterruptedException {
    return failure(
        Kind.CRASH,
        tree.process().waitFor(TIME_TO_EXIT)
            ? "it exited with " + tree.process().exitValue() + " before it answered"
            : "it closed its input or output before it answered");
  }

  NoAnswerException failure(Kind kind, String message) throws IOException {
    return new NoAnswerException(new SampleError(kind, message, scratch.complaints(true)));
  }

  /** Ends its input and gives it a moment, in which it may write its coverage or its log. */
  void letFinish() {
    pipes.execute(
        () -> {
          try {
            tree.process().getOutputStream().close();
          } catch (IOException _) {
            // It has ended already.
          }
        });
    try {
      tree.process().waitFor(TIME_TO_EXIT);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    try (scratch) {
      pipes.shutdownNow();
      tree.close();
    }
  }
}
