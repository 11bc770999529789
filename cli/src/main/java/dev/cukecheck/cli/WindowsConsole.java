package dev.cukecheck.cli;

import static dev.cukecheck.diagnostics.Windows.call;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Makes a console of Windows show UTF-8 and colours until this program ends. */
final class WindowsConsole {
  private static final int STANDARD_OUTPUT = -11;
  private static final int STANDARD_ERROR = -12;
  private static final int UTF_8_CODE_PAGE = 65001;
  private static final int ESCAPE_SEQUENCES = 0x5;
  private static final int NO_CONSOLE = -1;

  private WindowsConsole() {}

  /** Returns whether standard output now shows colours. Files and pipes need nothing. */
  static boolean prepare() {
    long out = call("GetStdHandle", STANDARD_OUTPUT);
    int mode = modeOf(out);
    if (mode == NO_CONSOLE && modeOf(call("GetStdHandle", STANDARD_ERROR)) == NO_CONSOLE) {
      return false;
    }
    int codePage = (int) call("GetConsoleOutputCP");
    call("SetConsoleOutputCP", UTF_8_CODE_PAGE);
    boolean colours =
        mode != NO_CONSOLE && (int) call("SetConsoleMode", out, mode | ESCAPE_SEQUENCES) != 0;
    Runnable restore =
        () -> {
          call("SetConsoleOutputCP", codePage);
          if (colours) {
            call("SetConsoleMode", out, mode);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(restore));
    return colours;
  }

  private static int modeOf(long handle) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment mode = arena.allocate(JAVA_INT);
      return (int) call("GetConsoleMode", handle, mode.address()) == 0
          ? NO_CONSOLE
          : mode.get(JAVA_INT, 0);
    }
  }
}
