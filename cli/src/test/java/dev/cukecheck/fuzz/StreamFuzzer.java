package dev.cukecheck.fuzz;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.stream.StreamValidator;
import java.io.ByteArrayInputStream;

/** Validates the input as a Messages stream. */
public final class StreamFuzzer {
  private StreamFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      new StreamValidator().validate("fuzz.ndjson", new ByteArrayInputStream(input));
    } catch (CannotCheckException _) {
      // A refusal is a proper answer to bad input.
    }
  }
}
