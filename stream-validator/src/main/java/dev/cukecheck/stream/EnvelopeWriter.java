package dev.cukecheck.stream;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.cukecheck.diagnostics.CannotCheckException;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.json.JsonMapper;

/** Writes envelopes as lines, in order. Other cores turn them into text while more are made. */
public final class EnvelopeWriter implements Consumer<Envelope> {
  /** Writes the types of the messages library as the protocol spells them. */
  public static final JsonMapper MAPPER =
      JsonMapper.builder(MessagesJson.FACTORY)
          .changeDefaultPropertyInclusion(
              inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_ABSENT))
          .build();

  private static final int BATCH = 200;
  private static final int BATCHES_AHEAD = 4;

  private final Writer out;
  private final Deque<ForkJoinTask<String>> ahead = new ArrayDeque<>();
  private List<Envelope> batch = new ArrayList<>();

  public EnvelopeWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void accept(Envelope envelope) {
    batch.add(envelope);
    if (batch.size() == BATCH) {
      startBatch();
      writeAllBut(BATCHES_AHEAD);
    }
  }

  /** Writes what is still held back, and leaves the output open. */
  public void finish() {
    if (!batch.isEmpty()) {
      startBatch();
    }
    writeAllBut(0);
  }

  private void startBatch() {
    List<Envelope> envelopes = batch;
    batch = new ArrayList<>();
    ahead.add(ForkJoinTask.adapt(() -> lines(envelopes)).fork());
  }

  private void writeAllBut(int batches) {
    // Rather than wait for the other cores, take the newest batch back.
    if (ahead.size() > batches && !ahead.getFirst().isDone() && ahead.getLast().tryUnfork()) {
      ahead.getLast().quietlyInvoke();
    }
    try {
      while (ahead.size() > batches) {
        out.write(ahead.removeFirst().join());
      }
    } catch (IOException e) {
      throw CannotCheckException.writing("the stream", e);
    }
  }

  private static String lines(List<Envelope> envelopes) {
    var text = new StringWriter();
    try (SequenceWriter lines = MAPPER.writer().withRootValueSeparator("\n").writeValues(text)) {
      lines.writeAll(envelopes);
    }
    return text.append('\n').toString();
  }
}
