package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.analyzer.query.StepMatch;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Json;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** What a sentence runs and with what arguments, or else what comes nearest. */
public final class MatchReport {
  private final String sentence;
  private final List<List<StepMatch>> answers;
  private final List<DefinedStep> nearest;
  private final boolean mayBeHidden;

  MatchReport(String sentence, StepIndex index, List<Gap> gaps) {
    this.sentence = sentence;
    answers = index.match(sentence);
    nearest = answers.isEmpty() ? index.nearest(sentence) : List.of();
    mayBeHidden =
        gaps.stream()
            .map(Gap::hidesDefinitionsOf)
            .anyMatch(texts -> texts != null && texts.couldBe(sentence));
  }

  /** Whether one definition certainly runs in some scope, and no scope has several. */
  public boolean runsOne() {
    return answers.stream().mapToLong(MatchReport::certain).max().orElse(0) == 1;
  }

  public void printText(PrintWriter out) {
    var lines = new ArrayList<String>();
    for (List<StepMatch> answer : answers) {
      String where = answers.size() > 1 ? "in some features, " : "";
      lines.add("%s`%s` %s".formatted(where, answer.getFirst().text(), verb(answer)));
      for (StepMatch match : answer) {
        lines.add(row(match.definition()) + (match.certain() ? "" : "  (perhaps)"));
        for (int i = 0; i < match.arguments().size(); i++) {
          lines.add("    argument %s: %s".formatted(i + 1, match.arguments().get(i).display()));
        }
      }
    }
    if (answers.isEmpty()) {
      lines.add(
          "`%s` matches no definition%s%s"
              .formatted(
                  sentence,
                  mayBeHidden ? " that was read, but a gap could hide one" : "",
                  nearest.isEmpty() ? "" : "; the nearest:"));
      nearest.forEach(one -> lines.add(row(one)));
    }
    lines.forEach(line -> out.println(TerminalText.line(line)));
  }

  public void printJson(PrintWriter out) {
    Json.pretty(
        object()
            .put(
                "matches",
                answers.stream().flatMap(List::stream).distinct().map(MatchReport::json).toList())
            .put("nearest", nearest.stream().map(Inventory::json).toList()),
        out);
    out.println();
  }

  private static Json.Members json(StepMatch match) {
    return Inventory.json(match.definition())
        .put("certain", match.certain())
        .put(
            "arguments",
            match.arguments().stream()
                .map(value -> object().put("type", value.type()).put("value", value.text()))
                .toList());
  }

  private static long certain(List<StepMatch> answer) {
    return answer.stream().filter(StepMatch::certain).count();
  }

  private static String verb(List<StepMatch> answer) {
    long certain = certain(answer);
    return certain == 0 ? "may run" : certain == 1 ? "runs" : "is ambiguous: it matches";
  }

  private static String row(DefinedStep one) {
    return "  " + one.span().place() + "  " + one.pattern().display();
  }
}
