package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.GlobSpelling;
import dev.cukecheck.analyzer.source.GlobPart.Literal;
import dev.cukecheck.analyzer.source.GlobPart.Sequence;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A case-sensitive pattern over root-relative paths with forward slashes. One that is malformed or
 * past a limit is refused with a {@link CannotCheckException}.
 */
public final class Glob {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\*?\\[\\]{}()]");
  private static final Pattern LEADING_DOTS = Pattern.compile("^(?:\\./)++");

  private final Sequence whole;
  private final String prefix;
  private final String suffix;
  private final String pattern;
  private final boolean setting;

  private Glob(String pattern, boolean setting) {
    this.pattern = LEADING_DOTS.matcher(pattern).replaceFirst("");
    this.setting = setting;
    whole = new GlobParser(this.pattern, setting).parse();
    List<GlobPart> parts = whole.parts();
    prefix = !parts.isEmpty() && parts.getFirst() instanceof Literal(String text) ? text : "";
    suffix = !parts.isEmpty() && parts.getLast() instanceof Literal(String text) ? text : "";
  }

  /** A glob from our own flags and configuration, where {@code *} and {@code ?} cross folders. */
  public static Glob ofSetting(String pattern) {
    return new Glob(GlobSpelling.withSlashes(pattern), true);
  }

  /**
   * A glob from a runner's configuration, where only {@code **} crosses folders and extglobs such
   * as {@code +(js|ts)} work.
   */
  public static Glob ofRunner(String pattern) {
    return new Glob(pattern, false);
  }

  /** The pattern that matches just this path. */
  public static String escape(String path) {
    return SPECIAL.matcher(path).replaceAll("\\\\$0");
  }

  public boolean matches(String path) {
    if (!path.startsWith(prefix) || !path.endsWith(suffix)) {
      return false;
    }
    var start = new BitSet();
    start.set(0);
    return whole.advance(path, start).get(path.length());
  }

  /** The text with which every match starts. */
  public String prefix() {
    return prefix;
  }

  /** The deepest folder that holds every match. */
  public String base() {
    return RootPaths.parent(prefix);
  }

  /** The pattern from its {@link #base} on. */
  String wildPart() {
    int start = 0;
    for (int at = prefix.indexOf('/'); at >= 0; at = prefix.indexOf('/', at + 1)) {
      start = pattern.indexOf('/', start) + 1;
    }
    return pattern.substring(start);
  }

  /** Whether a match may lie deeper than the pattern's own slashes reach. */
  boolean crossesFolders() {
    return setting || pattern.contains("**");
  }
}
