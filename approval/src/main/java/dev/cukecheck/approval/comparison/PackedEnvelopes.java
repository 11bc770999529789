package dev.cukecheck.approval.comparison;

import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.lines.JsonPacker;
import dev.cukecheck.stream.lines.TextTable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * A stream's envelopes in less memory than their text. Each is unpacked whenever it is asked for.
 */
public final class PackedEnvelopes extends AbstractList<Envelope> {
  /** A type of message. Its own packer knows which fields such messages have. */
  record Type(String name, JsonPacker packer) {}

  /** One envelope. */
  static final class Packed {
    final int line;
    final Type type;
    private final byte[] json;

    Packed(Envelope envelope, Type type) {
      this.line = envelope.line();
      this.type = type;
      this.json = type.packer().pack(envelope.json());
    }

    ObjectNode unpack() {
      return type.packer().unpack(json);
    }

    ObjectNode view() {
      return type.packer().view(json);
    }
  }

  private final TextTable texts = new TextTable();
  private final Map<String, Type> types = new HashMap<>();
  private final List<Packed> envelopes = new ArrayList<>();

  public static PackedEnvelopes of(List<Envelope> envelopes) {
    var packed = new PackedEnvelopes();
    envelopes.forEach(packed::append);
    return packed;
  }

  public void append(Envelope envelope) {
    Type type =
        types.computeIfAbsent(envelope.type(), name -> new Type(name, new JsonPacker(texts)));
    envelopes.add(new Packed(envelope, type));
  }

  @Override
  public Envelope get(int index) {
    Packed packed = envelopes.get(index);
    return new Envelope(packed.line, packed.unpack());
  }

  @Override
  public int size() {
    return envelopes.size();
  }

  /** Every text that is a value, and so every id. */
  TextTable texts() {
    return texts;
  }

  List<Packed> packed() {
    return envelopes;
  }
}
