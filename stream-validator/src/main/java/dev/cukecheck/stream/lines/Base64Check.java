package dev.cukecheck.stream.lines;

import java.io.Writer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells whether the text written to it is Base64 (RFC 4648, padding optional), and keeps none. */
final class Base64Check extends Writer {
  private static final int QUANTUM = 4;
  private static final int PIECE = 8192;
  private static final boolean[] ALPHABET = alphabet();

  private long digits;
  private long padding;
  private @Nullable String fault;

  static Optional<String> faultInBody(JsonNode envelope) {
    JsonNode body = envelope.path("attachment").path("body");
    return body.isString() ? faultIn(body.stringValue()) : Optional.empty();
  }

  static Optional<String> faultIn(String text) {
    var check = new Base64Check();
    for (int start = 0; start < text.length(); start += PIECE) {
      char[] piece = text.substring(start, Math.min(text.length(), start + PIECE)).toCharArray();
      check.write(piece, 0, piece.length);
    }
    return check.fault();
  }

  @Override
  public void write(char[] text, int offset, int length) {
    int end = offset + length;
    int i = offset;
    while (padding == 0 && i < end && text[i] < ALPHABET.length && ALPHABET[text[i]]) {
      i++;
    }
    digits += i - offset;
    for (; i < end && fault == null; i++) {
      if (text[i] == '=') {
        padding++;
      } else {
        fault =
            "it has U+%04X `%s` at offset %d".formatted((int) text[i], text[i], digits + padding);
      }
    }
  }

  Optional<String> fault() {
    long rest = digits % QUANTUM;
    if (fault == null && (rest == 1 || (padding > 0 && (rest == 0 || rest + padding != QUANTUM)))) {
      return Optional.of("its length or padding is wrong");
    }
    return Optional.ofNullable(fault);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  private static boolean[] alphabet() {
    var alphabet = new boolean[128];
    for (char c = 0; c < alphabet.length; c++) {
      alphabet[c] = Character.isLetterOrDigit(c) || c == '+' || c == '/';
    }
    return alphabet;
  }
}
