package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where a feature's arguments are written. */
final class ArgumentSpans {
  static final Pattern PLACEHOLDER = Pattern.compile("<[^<>]+>");

  private ArgumentSpans() {}

  static List<Span> of(@Nullable Feature feature, List<StepUse> steps) {
    if (feature == null) {
      return List.of();
    }
    var written = new HashMap<Span, String>();
    feature.steps().forEach(step -> written.put(step.span(), step.written()));
    var spans = new ArrayList<Span>();
    for (StepUse step : steps) {
      // The first row of an outline stands for all.
      String text = written.remove(step.span());
      if (text == null) {
        continue;
      }
      if (!text.equals(step.text())) {
        PLACEHOLDER
            .matcher(text)
            .results()
            .forEach(found -> spans.add(within(step.span(), text, found.start(), found.end())));
      } else if (!step.matches().isEmpty()) {
        for (StepMatch.Value value : step.matches().getFirst().arguments()) {
          if (value.text() != null && !value.text().isEmpty()) {
            int end = value.start() + value.text().length();
            spans.add(within(step.span(), text, value.start(), end));
          }
        }
      }
    }
    return spans;
  }

  /** A stretch of the text with which a step's span ends. */
  private static Span within(Span step, String text, int start, int end) {
    return new Span(
        step.path(),
        step.line(),
        step.endColumn() - text.codePointCount(start, text.length()),
        step.line(),
        step.endColumn() - text.codePointCount(end, text.length()));
  }
}
