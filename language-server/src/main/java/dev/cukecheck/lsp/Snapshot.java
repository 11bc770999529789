package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.diagnostics.Label;
import java.util.List;
import java.util.Map;

/**
 * A finished analysis.
 *
 * @param texts the open files as they were analyzed: for one that does not parse, the last that did
 * @param read the other files, each from when it is first asked for
 * @param syntaxErrors why each such file does not parse, at its place in the text that was typed
 */
record Snapshot(
    StepIndex steps,
    List<Problem> problems,
    Map<String, Lines> texts,
    Map<String, Lines> read,
    Map<String, SyntaxError> syntaxErrors) {

  /** The first fault in a text. */
  record SyntaxError(Lines text, Label label) {}

  Snapshot with(List<Problem> others) {
    return new Snapshot(steps, others, texts, read, syntaxErrors);
  }

  Lines lines(String path) {
    Lines open = texts.get(path);
    return open != null
        ? open
        : read.computeIfAbsent(path, _ -> new Lines(steps.files().text(path).orElse("")));
  }
}
