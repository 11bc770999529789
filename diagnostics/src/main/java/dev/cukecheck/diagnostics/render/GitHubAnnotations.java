package dev.cukecheck.diagnostics.render;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import java.util.ArrayList;
import java.util.List;

/** Workflow commands that make GitHub Actions annotate a pull request. Each is one line. */
public final class GitHubAnnotations {
  private static final int MAX_RELATED = 10;

  private GitHubAnnotations() {}

  /** The kind is error, warning or notice. GitHub reads paths from the top of the repository. */
  public static String of(String kind, Finding finding) {
    var lines = new ArrayList<>(List.of(finding.message()));
    finding.related().stream()
        .limit(MAX_RELATED)
        .forEach(label -> lines.add((label.span().place() + " " + label.text()).strip()));
    if (!finding.help().isEmpty()) {
      lines.add(finding.help());
    }
    return command(kind, place(finding.primary().span()), finding.rule(), lines);
  }

  /** A failure of the run as a whole. */
  public static String error(String title, String message) {
    return command("error", "", title, List.of(message));
  }

  private static String place(Span span) {
    String place = "file=" + property(span.path()) + ",line=" + span.line() + ",";
    // GitHub takes columns only within one line.
    if (span.endLine() > span.line()) {
      return place + "endLine=" + span.endLine() + ",";
    }
    return span.endColumn() > span.column()
        ? place + "col=" + span.column() + ",endColumn=" + span.endColumn() + ","
        : place;
  }

  private static String command(String level, String place, String title, List<String> lines) {
    String message = lines.stream().map(GitHubAnnotations::data).collect(joining("%0A"));
    return "::" + level + " " + place + "title=" + property(title) + "::" + message;
  }

  private static String data(String text) {
    return TerminalText.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
