package dev.cukecheck.cli;

import dev.cukecheck.diagnostics.TerminalText;
import java.io.InputStream;
import java.io.PrintWriter;

/** Where a command reads and writes: results go to {@code out}, all else to {@code err}. */
record Console(InputStream in, PrintWriter out, PrintWriter err, boolean colour) {

  void warn(String message) {
    tell("cukecheck: warning: ", message);
  }

  void fail(String message) {
    tell("cukecheck: error: ", message);
  }

  private void tell(String prefix, String message) {
    err.println(prefix + TerminalText.lines(message));
    err.flush();
  }
}
