package dev.cukecheck.analyzer.discovery;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;

/** A pattern over root-relative paths with forward slashes. */
public final class Glob {
  private final PathMatcher matcher;

  private Glob(String pattern) {
    matcher = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
  }

  /** A glob from our own flags and configuration, where {@code *} and {@code ?} cross folders. */
  public static Glob ofSetting(String pattern) {
    return new Glob(pattern.replace("**/", "{,\0/}").replaceAll("\\*+|\0", "**"));
  }

  /** A glob from a runner's configuration, where only {@code **} crosses folders. */
  public static Glob ofRunner(String pattern) {
    return new Glob(pattern.replace("**/", "{,**/}"));
  }

  public boolean matches(String path) {
    return matcher.matches(Path.of(path));
  }
}
