package dev.cukecheck.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;

/** Matches the glob on the input's first line against the path on its last. */
public final class GlobFuzzer {
  private GlobFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    List<String> lines = List.of(new String(input, UTF_8).split("\n", -1));
    try {
      check(Glob.ofRunner(lines.getFirst()), lines.getLast());
      check(Glob.ofSetting(lines.getFirst()), lines.getLast());
    } catch (CannotCheckException _) {
      // A refusal is a proper answer to bad input.
    }
  }

  private static void check(Glob glob, String path) {
    if (glob.matches(path) && !(path.startsWith(glob.prefix()) && path.startsWith(glob.base()))) {
      throw new AssertionError("a match lies outside the glob's prefix: " + path);
    }
  }
}
