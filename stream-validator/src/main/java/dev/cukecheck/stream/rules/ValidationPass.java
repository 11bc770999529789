package dev.cukecheck.stream.rules;

import dev.cukecheck.schema.MessagesSchema;
import dev.cukecheck.schema.QuickSchemaCheck;
import dev.cukecheck.schema.Violation;
import dev.cukecheck.stream.Validation;
import dev.cukecheck.stream.lines.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One pass over one stream: the rules about lines, then those about each envelope's message. */
public final class ValidationPass {
  /** How much is held back in the hope that a late meta still says which schema applies. */
  private static final int MOST_BYTES_BEFORE_META = 4 << 20;

  private record Held(ObjectNode json, PreparedLine examined, int number) {}

  private final String name;
  private final ValidationOptions options;
  private final StreamFaults faults = new StreamFaults();
  private final ProtocolRules protocol;
  private final MessageRules messages;
  private final List<Held> held = new ArrayList<>();
  private long heldBytes;
  private long envelopes;
  private int lastLine = 1;
  private Line.@Nullable Broken broken;
  private int brokenFrom;
  private int cutLine;

  public ValidationPass(String name, ValidationOptions options) {
    this.name = name;
    this.options = options;
    this.protocol = new ProtocolRules(faults, options);
    this.messages = new MessageRules(faults, protocol);
  }

  /** The quick check of the schema, once that is chosen. Any thread may ask. */
  public QuickSchemaCheck shape() {
    MessagesSchema schema = protocol.schemaIfChosen();
    return schema == null ? QuickSchemaCheck.UNDECIDED : schema.shape();
  }

  /** The part of the work that needs no other line. It may run on any thread. */
  public PreparedLine prepare(Line line) {
    MessagesSchema schema = protocol.schemaIfChosen();
    if (!(line instanceof Line.Json json)) {
      return new PreparedLine(line, null, null);
    }
    return new PreparedLine(
        line,
        json.fitsSchema() ? List.of() : schema == null ? null : schema.check(json.envelope()),
        DocumentRules.parseAhead(EnvelopeField.envelope(json.envelope(), 0).get("source")));
  }

  /** Takes the next line that is not blank. */
  public void accept(PreparedLine prepared, int number) {
    // A cut line at the end is the stream being cut off; anywhere else it is a lost message.
    if (cutLine > 0) {
      faults.lose(cutLine);
      cutLine = 0;
    }
    switch (prepared.line()) {
      case Line.Broken line -> acceptBroken(line, number);
      case Line.Json line -> {
        reportBrokenLines();
        acceptEnvelope(line, prepared, number);
        lastLine = number;
      }
    }
  }

  /** Ends the stream. */
  public Validation finish() {
    boolean garbage = broken != null && envelopes == 0;
    reportBrokenLines();
    releaseHeld();
    if (envelopes > 0) {
      protocol.finish();
      messages.finish(lastLine, options.partial());
    } else if (!garbage) {
      faults.report(StreamFault.of(StreamRule.META_ONCE, 1, "$", "the stream is empty"));
    }
    return new Validation(
        name, faults.findings(name), faults.notes(), protocol.declared(), envelopes);
  }

  private void acceptBroken(Line.Broken line, int number) {
    if (line.cutShort() && line.unterminated() && options.partial()) {
      faults.note("line " + number + " is still being written, and was not checked");
      return;
    }
    if (broken == null) {
      broken = line;
      brokenFrom = number;
    }
    if (line.cutShort()) {
      cutLine = number;
    } else if (line.heldEnvelope()) {
      faults.lose(number);
    }
    lastLine = number;
  }

  /** Lines in a row, such as a stack trace or an indented object, are one fault. */
  private void reportBrokenLines() {
    if (broken == null) {
      return;
    }
    String message;
    if (brokenFrom < lastLine) {
      message =
          "lines %d to %d are not one JSON object each; the first: %s"
              .formatted(brokenFrom, lastLine, broken.cause());
    } else if (cutLine == brokenFrom) {
      message = "the last line is cut off: " + broken.cause();
    } else {
      message = "the line is not a JSON object: " + broken.cause();
    }
    faults.report(StreamFault.of(StreamRule.LINE_IS_JSON, brokenFrom, "$", message));
    broken = null;
  }

  private void acceptEnvelope(Line.Json line, PreparedLine examined, int number) {
    envelopes++;
    protocol.saw(line.envelope());
    if (line.envelope().has("meta")) {
      protocol.meta(EnvelopeField.envelope(line.envelope(), number).get("meta"), envelopes == 1);
    }
    if (protocol.schemaIfChosen() == null && heldBytes < MOST_BYTES_BEFORE_META) {
      held.add(new Held(line.envelope(), examined, number));
      heldBytes += line.bytes();
    } else {
      releaseHeld();
      check(line.envelope(), examined, number);
    }
  }

  private void releaseHeld() {
    if (!held.isEmpty()) {
      held.forEach(early -> check(early.json(), early.examined(), early.number()));
      held.clear();
    }
  }

  private void check(ObjectNode json, PreparedLine examined, int number) {
    List<Violation> violations =
        examined.violations() == null ? protocol.schema().check(json) : examined.violations();
    EnvelopeField envelope = EnvelopeField.envelope(json, number);
    if (json.size() != 1) {
      String names = StreamFault.quote(String.join(", ", json.propertyNames()));
      faults.report(
          StreamFault.of(
              StreamRule.ONE_MESSAGE_PER_ENVELOPE,
              envelope,
              json.isEmpty()
                  ? "the envelope is empty"
                  : "the envelope has " + json.size() + " properties: " + names));
      if (json.isEmpty()) {
        faults.lose(number);
      }
      violations =
          violations.stream()
              .filter(violation -> !ProtocolRules.concernsEnvelope(violation))
              .toList();
    }
    boolean wellFormed = protocol.isWellFormed(violations);
    json.forEachEntry(
        (type, message) -> {
          if (message.isObject()) {
            messages.check(type, envelope.get(type), wellFormed, examined);
          }
        });
    for (Violation violation : violations) {
      protocol.report(violation, json, number);
    }
  }
}
