package dev.cukecheck.analyzer.config;

import java.util.regex.Pattern;

/**
 * Reads the backslashes in a user's glob. It does so alike on every system, since a team shares its
 * configuration and its scripts.
 */
public final class GlobSpelling {
  /** Nobody escapes a letter, and nobody has a wildcard in a file's name. */
  private static final Pattern SEPARATOR = Pattern.compile("\\\\(?:[\\p{L}\\p{N}_@*?]|$)");

  private GlobSpelling() {}

  /** Where one backslash must separate folders, all do; otherwise they stay, as escapes. */
  public static String withSlashes(String glob) {
    return SEPARATOR.matcher(glob).find() ? glob.replace('\\', '/') : glob;
  }
}
