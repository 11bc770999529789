package dev.cukecheck.diagnostics;

import java.util.Comparator;

/**
 * A stretch of a file. Lines and columns count from one, columns in code points, and the end is
 * exclusive. The path uses forward slashes.
 */
public record Span(String path, int line, int column, int endLine, int endColumn)
    implements Comparable<Span> {

  private static final Comparator<Span> ORDER =
      Comparator.comparing(Span::path)
          .thenComparingInt(Span::line)
          .thenComparingInt(Span::column)
          .thenComparingInt(Span::endLine)
          .thenComparingInt(Span::endColumn);

  /** An empty span at the start of a line, for what concerns the line as a whole. */
  public static Span ofLine(String path, int line) {
    return new Span(path, line, 1, line, 1);
  }

  /** The place as people write it: {@code path:line}. */
  public String place() {
    return path + ":" + line;
  }

  public boolean contains(Span other) {
    return path.equals(other.path)
        && (line < other.line || (line == other.line && column <= other.column))
        && (endLine > other.endLine || (endLine == other.endLine && endColumn >= other.endColumn));
  }

  @Override
  public int compareTo(Span other) {
    return ORDER.compare(this, other);
  }
}
