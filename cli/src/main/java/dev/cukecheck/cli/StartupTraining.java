package dev.cukecheck.cli;

import dev.cukecheck.kit.Kit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the common commands in one JVM, from which the launcher makes its start-up cache. */
public final class StartupTraining {
  private StartupTraining() {}

  /** Takes the folder of the example suites. Nothing is written. */
  public static void main(String[] args) throws IOException {
    try (Stream<Path> examples = Files.list(Path.of(args[0]))) {
      for (Path suite : examples.filter(Files::isDirectory).sorted().toList()) {
        run(new byte[0], "analyze", suite.toString(), "--reporters", "terminal");
        run(new byte[0], "analyze", suite.toString(), "--reporters", "jsonl");
        run(new byte[0], "steps", suite.toString(), "--format", "json");
      }
    }
    run(Kit.bundled().sample("attachments").reference(), "validate", "-");
    run(new byte[0], "--help");
  }

  private static void run(byte[] input, String... args) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(new Console(new ByteArrayInputStream(input), nowhere, nowhere, false), args);
  }
}
