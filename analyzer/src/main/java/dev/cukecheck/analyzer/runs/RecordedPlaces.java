package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Places in the root for what a run says of its code. */
record RecordedPlaces(Workspace workspace, RecordedRun run, RunPaths paths) {

  Span spanOf(RecordedRun.Definition recorded) {
    return spanOf(recorded.origin(), recorded.pattern().text().display(), recorded.streamLine());
  }

  /** The place in the user's source, or else the message's line in the stream. */
  Span spanOf(RecordedRun.Origin origin, String pattern, int streamLine) {
    return paths
        .source(origin.uri())
        .map(path -> Span.ofLine(path, line(path, origin, pattern)))
        .orElse(run.at(streamLine));
  }

  /**
   * The JVM gives no line, and built code a wrong one: the nearest that quotes the pattern wins.
   */
  private int line(String path, RecordedRun.Origin origin, String pattern) {
    List<String> lines;
    try {
      lines = workspace.text(path).lines().toList();
    } catch (CannotCheckException _) {
      return Math.max(1, origin.line());
    }
    Pattern quoted =
        Pattern.compile("[\"'`/]" + Pattern.quote(pattern.replace("\\", "")) + "[\"'`/]");
    int start = origin.line() > 0 ? origin.line() : lineOfMethod(lines, origin.method());
    return IntStream.rangeClosed(1, lines.size())
        .filter(line -> quoted.matcher(lines.get(line - 1).replace("\\", "")).find())
        .boxed()
        .min(Comparator.comparingInt(line -> Math.abs(line - start)))
        .orElse(Math.clamp(start, 1, Math.max(1, lines.size())));
  }

  private static int lineOfMethod(List<String> lines, String method) {
    return IntStream.range(0, lines.size())
            .filter(i -> !method.isEmpty() && lines.get(i).contains(" " + method + "("))
            .findFirst()
            .orElse(0)
        + 1;
  }
}
