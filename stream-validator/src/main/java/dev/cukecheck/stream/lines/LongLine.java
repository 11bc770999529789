package dev.cukecheck.stream.lines;

import dev.cukecheck.stream.MessagesJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;

/** One line as an input of its own. What was read past its end is pushed back. */
final class LongLine extends InputStream {
  private static final int PIECE = 8192;

  private final PushbackInputStream in;
  private final byte[] head;
  private long length;
  private boolean ended;
  private boolean unterminated;

  /** The head is the part of the line that has already been taken from the input. */
  LongLine(byte[] head, PushbackInputStream in) throws IOException {
    this.head = head;
    this.in = in;
    in.unread(head);
  }

  byte[] head() {
    return head;
  }

  /** Reads to the end of the line, and tells whether the input ended before it did. */
  boolean skipRest() throws IOException {
    transferTo(OutputStream.nullOutputStream());
    return unterminated;
  }

  @Override
  public int read() throws IOException {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] bytes, int offset, int most) throws IOException {
    if (ended) {
      return -1;
    }
    int count = in.read(bytes, offset, Math.min(most, PIECE));
    if (count < 0) {
      ended = true;
      unterminated = true;
      return -1;
    }
    int newline = LineReader.newline(bytes, offset, offset + count);
    if (newline < offset + count) {
      ended = true;
      in.unread(bytes, newline + 1, offset + count - newline - 1);
      return newline == offset ? -1 : newline - offset;
    }
    length += count;
    if (length > MessagesJson.LONGEST_LINE) {
      throw new PastLimitException("the line is longer than 1 GiB");
    }
    return count;
  }
}
