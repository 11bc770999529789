package dev.cukecheck.stream.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.schema.QuickSchemaCheck;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into blocks of whole lines, parses and prepares them on all cores, and hands the
 * results on in order, on the calling thread. Only a few blocks are in memory at a time.
 *
 * @param <T> what a line is prepared into
 */
public final class LineReader<T> {
  static final int BLOCK = 128 * 1024;
  private static final int BLOCKS_AHEAD =
      Math.min(16, 2 * Runtime.getRuntime().availableProcessors());
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  /** The lines of a block, blank ones as empty, and the limit that stopped it, if one did. */
  private record Parsed<T>(List<Optional<T>> lines, @Nullable PastLimitException refusal) {}

  private final String name;
  private final Bodies bodies;
  private final Supplier<QuickSchemaCheck> shape;
  private final Function<Line, T> prepare;
  private final ObjIntConsumer<T> consumer;
  private final Deque<FutureTask<Parsed<T>>> ahead = new ArrayDeque<>();
  private int lineNumber;

  /**
   * A reader for one stream.
   *
   * @param shape what lines are tested against as they are parsed; asked on any thread
   * @param prepare runs on any thread
   * @param consumer gets each line that is not blank, with its number
   */
  public LineReader(
      String name,
      Bodies bodies,
      Supplier<QuickSchemaCheck> shape,
      Function<Line, T> prepare,
      ObjIntConsumer<T> consumer) {
    this.name = name;
    this.bodies = bodies;
    this.shape = shape;
    this.prepare = prepare;
    this.consumer = consumer;
  }

  /** Reads to the end, and leaves the input open. */
  public void read(InputStream source) {
    try {
      var in = new PushbackInputStream(new BufferedInputStream(source, BLOCK / 2), BLOCK);
      byte[] opening = in.readNBytes(BYTE_ORDER_MARK.length);
      if (!Arrays.equals(opening, BYTE_ORDER_MARK)) {
        in.unread(opening);
      }
      while (readBlock(in)) {
        deliverAllBut(BLOCKS_AHEAD);
      }
      deliverAllBut(0);
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    } catch (PastLimitException e) {
      throw new CannotCheckException(name + ":" + (lineNumber + 1) + ": " + e.getMessage(), e);
    }
  }

  private boolean readBlock(PushbackInputStream in) throws IOException {
    var block = new byte[BLOCK];
    int filled = in.readNBytes(block, 0, BLOCK);
    if (filled < BLOCK) {
      ahead.add(new FutureTask<>(() -> parse(block, filled)));
      return false;
    }
    int end = afterLastNewline(block);
    if (end == 0) {
      deliverAllBut(0);
      deliver(LineParser.parse(new LongLine(block, in), bodies).map(prepare));
    } else {
      in.unread(block, end, BLOCK - end);
      var task = new FutureTask<>(() -> parse(block, end));
      ahead.add(task);
      ForkJoinPool.commonPool().execute(task);
    }
    return true;
  }

  private Parsed<T> parse(byte[] block, int length) {
    var lines = new ArrayList<Optional<T>>();
    try {
      int start =
          LineParser.parseWhilePlain(
              block, length, shape.get(), line -> lines.add(Optional.of(prepare.apply(line))));
      while (start < length) {
        int end = newline(block, start, length);
        lines.add(LineParser.parse(block, start, end, end == length).map(prepare));
        start = end + 1;
      }
      return new Parsed<>(lines, null);
    } catch (PastLimitException e) {
      return new Parsed<>(lines, e);
    }
  }

  private void deliverAllBut(int blocks) {
    while (ahead.size() > blocks) {
      Parsed<T> parsed = awaitFirst();
      parsed.lines().forEach(this::deliver);
      if (parsed.refusal() != null) {
        throw parsed.refusal();
      }
    }
  }

  private Parsed<T> awaitFirst() {
    FutureTask<Parsed<T>> first = ahead.getFirst();
    // Rather than wait, take on any block that no other thread has begun.
    for (FutureTask<Parsed<T>> task : ahead) {
      if (!first.isDone()) {
        task.run();
      }
    }
    try {
      return ahead.removeFirst().get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CannotCheckException("interrupted while reading " + name, e);
    }
  }

  private void deliver(Optional<T> line) {
    lineNumber++;
    if (line.isPresent()) {
      consumer.accept(line.get(), lineNumber);
    }
  }

  /** The index of the first newline in the range, or else its end. */
  static int newline(byte[] bytes, int start, int end) {
    int i = start;
    while (i < end && bytes[i] != '\n') {
      i++;
    }
    return i;
  }

  private static int afterLastNewline(byte[] block) {
    int end = block.length;
    while (end > 0 && block[end - 1] != '\n') {
      end--;
    }
    return end;
  }
}
