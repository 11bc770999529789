package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Windows;
import java.util.regex.Pattern;

/** Tells whether the backslashes in a user's glob separate folders, or escape characters. */
public final class GlobSpelling {
  /**
   * Nobody escapes a letter. These count on every system, since a team shares its configuration.
   */
  private static final Pattern SEPARATOR = Pattern.compile("\\\\(?:[\\p{L}\\p{N}_@]|\\*\\*\\\\|$)");

  private GlobSpelling() {}

  /** Where one backslash must separate folders, all do; otherwise they stay, as escapes. */
  public static String withSlashes(String glob) {
    // No name on Windows has a wildcard in it.
    boolean beforeWildcard = Windows.IS_HOST && (glob.contains("\\*") || glob.contains("\\?"));
    return beforeWildcard || SEPARATOR.matcher(glob).find() ? glob.replace('\\', '/') : glob;
  }
}
