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

  // Further lines are indented, so that users' text never starts a line that CI reads as a command.
  private void tell(String prefix, String message) {
    err.println(prefix + String.join("\n  | ", message.lines().map(TerminalText::line).toList()));
    err.flush();
  }
}
