package dev.cukecheck.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.features.FeatureParser;

/** Parses the input as Gherkin, in Markdown and plain, and compiles its pickles. */
public final class GherkinFuzzer {
  private GherkinFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    FeatureParser.parse("fuzz.feature.md", text, "en", () -> "id");
    FeatureParser.parse("fuzz.feature", text, "en", () -> "id");
  }
}
