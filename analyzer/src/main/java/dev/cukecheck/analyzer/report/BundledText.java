package dev.cukecheck.analyzer.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The texts that the build bundles for reports. */
final class BundledText {
  private BundledText() {}

  /** With line feeds, since that is the form in which browsers hash a script. */
  static String read(String name) {
    try (InputStream in =
        Objects.requireNonNull(BundledText.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }
}
