package dev.cukecheck.analyzer.frontend.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * What is known of a language's packages by their names, from the {@code packages.properties}
 * beside a class. Each key holds regexes, separated by white space.
 */
public final class PackageTable {
  private final Properties entries = new Properties();

  public PackageTable(Class<?> beside) {
    try (InputStream table =
        Objects.requireNonNull(beside.getResourceAsStream("packages.properties"))) {
      entries.load(table);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A group that matches any of a key's regexes. */
  public String anyOf(String key) {
    return "(?:"
        + Objects.requireNonNull(entries.getProperty(key), key).strip().replaceAll("\\s+", "|")
        + ")";
  }

  public Pattern pattern(String key) {
    return Pattern.compile(anyOf(key));
  }
}
