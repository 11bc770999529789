package dev.cukecheck.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Runs the whole analyzer on a suite whose one step file is the input. */
public final class SourceFuzzer {
  private static final Language LANGUAGE =
      Language.valueOf(System.getProperty("fuzz.language").toUpperCase(Locale.ROOT));
  private static final Path ROOT = Path.of(System.getProperty("fuzz.folder"), "suite");
  private static final String FEATURE =
      """
      Feature: Fuzz
        @a
        Scenario: Fuzz
          Given a
          And a b
          When I have 3 "red" cukes
            | a |
      """;

  private SourceFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    write("features/fuzz.feature", FEATURE);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    analyze(new String(input, UTF_8));
  }

  static void analyze(String source) throws IOException {
    write(LANGUAGE.path, LANGUAGE.complete(source));
    try (AnalysisSession session = AnalysisSession.open(ROOT)) {
      session.analyze();
    } catch (CannotCheckException _) {
      // A refusal is a proper answer to bad input.
    }
  }

  private static void write(String path, String text) throws IOException {
    Files.createDirectories(ROOT.resolve(path).getParent());
    Files.writeString(ROOT.resolve(path), text);
  }
}
