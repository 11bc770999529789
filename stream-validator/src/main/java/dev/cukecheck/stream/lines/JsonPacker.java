package dev.cukecheck.stream.lines;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Turns JSON trees into bytes that take far less memory, and back. Only the packer that wrote the
 * bytes can read them. Once all is packed, any thread may read.
 *
 * <p>A value starts with a number of variable length, whose low bits give its kind. The other bits
 * are an integer itself, the number of a text, an index among the kept values, or the length of the
 * bytes that follow. In an object, the index of each name comes before its value.
 */
public final class JsonPacker {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final int KIND_BITS = 3;
  private static final int INTEGER = 0;
  private static final int KEPT = 1;
  private static final int TEXT = 2;
  private static final int ARRAY = 3;
  private static final int OBJECT = 4;

  private static final int LONGEST_NUMBER = 10;

  /** A name, and the most objects and arrays that have stood around a member of that name. */
  private static final class Name {
    final int index;
    int depth;

    Name(int index) {
      this.index = index;
    }
  }

  private final Map<String, Name> known = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  /** The values that have no packed form. */
  private final List<JsonNode> kept = new ArrayList<>();

  private final TextTable texts;
  private byte[] buffer = {};
  private int used;

  /** The texts that are values go into the table, which other packers may share. */
  public JsonPacker(TextTable texts) {
    this.texts = texts;
  }

  public byte[] pack(ObjectNode tree) {
    used = 0;
    write(tree, 0);
    return Arrays.copyOf(buffer, used);
  }

  /**
   * The most objects and arrays around a member of this name, in all that was packed; zero if there
   * is none.
   */
  public int depthOf(String name) {
    Name found = known.get(name);
    return found == null ? 0 : found.depth;
  }

  /** A tree of the caller's own. */
  public ObjectNode unpack(byte[] packed) {
    return (ObjectNode) new Reader(packed, 0, false).value();
  }

  /** A tree that can't be changed, and unpacks only the members that are asked for. */
  public ObjectNode view(byte[] packed) {
    return (ObjectNode) new Reader(packed, 0, true).value();
  }

  private void write(JsonNode value, int depth) {
    int start = used;
    if (value instanceof StringNode text) {
      writeNumber((long) texts.add(text.stringValue()) << KIND_BITS | TEXT);
    } else if (value instanceof ObjectNode object) {
      object.forEachEntry(
          (name, member) -> {
            writeName(name, depth + 1);
            write(member, depth + 1);
          });
      putHeader(start, OBJECT);
    } else if (value instanceof ArrayNode array) {
      for (int i = 0; i < array.size(); i++) {
        write(array.get(i), depth + 1);
      }
      putHeader(start, ARRAY);
    } else if (value instanceof IntNode integer) {
      writeNumber(Integer.toUnsignedLong(integer.intValue()) << KIND_BITS | INTEGER);
    } else {
      writeNumber((long) kept.size() << KIND_BITS | KEPT);
      kept.add(value);
    }
  }

  private void writeName(String text, int depth) {
    Name name = known.get(text);
    if (name == null) {
      name = new Name(names.size());
      known.put(text, name);
      names.add(text);
    }
    name.depth = Math.max(name.depth, depth);
    writeNumber(name.index);
  }

  /** Puts the kind and the length in front of what was written since the start. */
  private void putHeader(int start, int kind) {
    int length = used - start;
    long header = (long) length << KIND_BITS | kind;
    writeNumber(header);
    int end = used;
    System.arraycopy(buffer, start, buffer, end - length, length);
    used = start;
    writeNumber(header);
    used = end;
  }

  /** Seven bits in each byte, the lowest first. The eighth says that more follow. */
  private void writeNumber(long number) {
    if (used + LONGEST_NUMBER > buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * (used + LONGEST_NUMBER));
    }
    long rest = number;
    for (; rest > Byte.MAX_VALUE; rest >>>= 7) {
      buffer[used++] = (byte) (rest | Byte.MIN_VALUE);
    }
    buffer[used++] = (byte) rest;
  }

  private final class Reader {
    private final byte[] bytes;
    private final boolean asView;
    private @Nullable OpenObjects objects;
    private int at;

    Reader(byte[] bytes, int at, boolean asView) {
      this.bytes = bytes;
      this.at = at;
      this.asView = asView;
    }

    JsonNode value() {
      long header = number();
      int rest = (int) (header >>> KIND_BITS);
      return switch (kindOf(header)) {
        case INTEGER -> NODES.numberNode(rest);
        case KEPT -> kept.get(rest);
        case TEXT -> new StringNode(texts.text(rest));
        case ARRAY -> items(at + rest);
        default -> new ObjectNode(NODES, asView ? viewUpTo(at + rest) : members(at + rest));
      };
    }

    private View viewUpTo(int end) {
      var view = new View(bytes, at, end);
      at = end;
      return view;
    }

    private ArrayNode items(int end) {
      ArrayNode items = NODES.arrayNode();
      while (at < end) {
        items.add(value());
      }
      return items;
    }

    Map<String, JsonNode> members(int end) {
      if (objects == null) {
        objects = new OpenObjects();
      }
      int opened = objects.open();
      while (at < end) {
        objects.add(name(), value());
      }
      return objects.close(opened);
    }

    String name() {
      return names.get((int) number());
    }

    void skipValue() {
      long header = number();
      at += kindOf(header) < ARRAY ? 0 : (int) (header >>> KIND_BITS);
    }

    private long number() {
      long number = 0;
      for (int shift = 0; ; shift += 7) {
        byte next = bytes[at++];
        number |= (long) (next & Byte.MAX_VALUE) << shift;
        if (next >= 0) {
          return number;
        }
      }
    }

    private static int kindOf(long header) {
      return (int) header & ((1 << KIND_BITS) - 1);
    }
  }

  private final class View extends AbstractMap<String, JsonNode> {
    private final byte[] bytes;
    private final int start;
    private final int end;

    View(byte[] bytes, int start, int end) {
      this.bytes = bytes;
      this.start = start;
      this.end = end;
    }

    @Override
    public @Nullable JsonNode get(Object name) {
      for (var reader = new Reader(bytes, start, true); reader.at < end; reader.skipValue()) {
        if (reader.name().equals(name)) {
          return reader.value();
        }
      }
      return null;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super JsonNode> action) {
      for (var reader = new Reader(bytes, start, true); reader.at < end; ) {
        action.accept(reader.name(), reader.value());
      }
    }

    @Override
    public Set<Entry<String, JsonNode>> entrySet() {
      return new Reader(bytes, start, true).members(end).entrySet();
    }
  }
}
