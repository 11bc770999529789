package dev.cukecheck.diagnostics;

import java.nio.file.Path;

/** Spells paths as findings, reports and baselines hold them, which is alike on every system. */
public final class PortablePath {
  private PortablePath() {}

  /** With forward slashes. */
  public static String of(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** From the folder if the file lies in it, and otherwise absolute. */
  public static String from(Path folder, Path file) {
    Path base = folder.toAbsolutePath().normalize();
    Path place = file.toAbsolutePath().normalize();
    return of(place.startsWith(base) ? base.relativize(place) : place);
  }
}
