package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;

/**
 * Standard output or error as UTF-8 text, whose lines end in LF on every system. It also takes a
 * patch in its files' own encodings.
 */
final class StandardOutput extends PrintWriter {
  private final OutputStream bytes;
  private final boolean flushesLines;

  StandardOutput(FileDescriptor stream, boolean flushesLines) {
    this(new FileOutputStream(stream), flushesLines);
  }

  private StandardOutput(OutputStream bytes, boolean flushesLines) {
    super(bytes, flushesLines, UTF_8);
    this.bytes = bytes;
    this.flushesLines = flushesLines;
  }

  @Override
  public void println() {
    write('\n');
    if (flushesLines) {
      flush();
    }
  }

  /** Any other writer gets the bytes as UTF-8 text. */
  static void writeBytes(PrintWriter out, byte[] content) {
    if (out instanceof StandardOutput standard) {
      standard.flush();
      try {
        standard.bytes.write(content);
      } catch (IOException _) {
        standard.setError();
      }
    } else {
      out.print(new String(content, UTF_8));
      out.flush();
    }
  }
}
