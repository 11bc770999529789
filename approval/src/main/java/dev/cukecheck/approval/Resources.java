package dev.cukecheck.approval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;

/** Text that is bundled beside a class. */
public final class Resources {
  private Resources() {}

  public static String text(Class<?> neighbour, String name) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw CannotCheckException.reading("the bundled " + name, e);
    }
  }
}
