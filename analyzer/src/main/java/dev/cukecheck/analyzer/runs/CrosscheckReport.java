package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.SourceLines;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.util.List;
import java.util.Optional;

/**
 * What a crosscheck found. An error is a disagreement; a warning is a difference in something of
 * which the analyzer had said that it can't know.
 *
 * @param definitions how many the run has
 * @param steps how many of the run's steps were compared
 * @param warnings remarks for standard error
 */
public record CrosscheckReport(
    Workspace workspace,
    List<Finding> findings,
    long definitions,
    int steps,
    List<String> warnings) {
  public long disagreements() {
    return findings.stream().filter(finding -> finding.severity() == Severity.ERROR).count();
  }

  public String text(boolean colour) {
    var frames = new TextFrames(SourceLines.ofTexts(this::quotable), colour);
    var out = new StringBuilder();
    findings.forEach(finding -> out.append(frames.render(finding)).append('\n'));
    String verdict =
        disagreements() == 0
            ? Style.SUCCESS.paint("no disagreement", colour)
            : Style.ERROR.paint(Words.count(disagreements(), "disagreement"), colour);
    return "%s%s in %s and %s\n"
        .formatted(
            out, verdict, Words.count(definitions, "definition"), Words.count(steps, "step"));
  }

  public String json() {
    return Json.pretty(
        Json.object()
            .put("agree", disagreements() == 0)
            .put("definitions", definitions)
            .put("steps", steps)
            .put("findings", findings.stream().map(Json::finding).toList()));
  }

  private Optional<String> quotable(String path) {
    try {
      return path.endsWith(".ndjson") ? Optional.empty() : Optional.of(workspace.text(path));
    } catch (CannotCheckException _) {
      return Optional.empty();
    }
  }
}
