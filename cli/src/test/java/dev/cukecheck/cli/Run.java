package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command, in this process. */
record Run(int exit, String out, String err) {
  static final Path PROJECT = Path.of(System.getProperty("project.root"));

  static Run cukecheck(Object... args) {
    return withInput("", args);
  }

  static Run withInput(String input, Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var console =
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            false);
    int exit = Main.run(console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Run(exit, out.toString(), err.toString());
  }
}
