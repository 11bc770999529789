package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.Words;
import java.util.List;
import java.util.Optional;

/**
 * Findings for a terminal: a heading, a source frame for each end of the conflict, and what to do.
 * No line starts with users' text, so none can be read as a command by a CI runner.
 */
public final class TextFrames {
  /** How many related places get a frame, unless the caller says otherwise. */
  public static final int MAX_RELATED = 10;

  private static final int MAX_TEXT = 2_000;

  private final SourceLines sources;
  private final boolean colour;

  public TextFrames(SourceLines sources, boolean colour) {
    this.sources = sources;
    this.colour = colour;
  }

  /** Whole lines, the last with its line end. */
  public String render(Finding finding) {
    return render(
        finding.severity().label() + "[" + finding.rule() + "]",
        Style.of(finding.severity()),
        finding);
  }

  /** The same under another heading, for a remark that has a place but is no finding. */
  public String render(String heading, Style style, Finding finding) {
    return render(heading, style, finding, MAX_RELATED, "");
  }

  /** The same with frames for only so many related places, and a note unless that is empty. */
  public String render(String heading, Style style, Finding finding, int mostRelated, String note) {
    List<Label> related = finding.withRelatedCut(mostRelated).related();
    int lastLine =
        related.stream()
            .mapToInt(label -> quoted(label.span()).line())
            .reduce(quoted(finding.primary().span()).line(), Math::max);
    String margin = " ".repeat(String.valueOf(lastLine).length());

    var out = new StringBuilder();
    out.append(style.paint(heading, colour))
        .append(Style.STRONG.paint(": " + safe(finding.message()), colour))
        .append('\n');
    frame(out, margin, finding.primary(), "^", style);
    related.forEach(label -> frame(out, margin, label, "-", Style.NOTE));
    int omitted = finding.related().size() - related.size();
    if (omitted > 0) {
      note(out, margin, "and " + Words.count(omitted, "more place"));
    }
    if (!note.isEmpty()) {
      note(out, margin, safe(note));
    }
    if (!finding.help().isEmpty()) {
      note(out, margin, Style.STRONG.paint("help: ", colour) + safe(finding.help()));
    }
    return out.toString();
  }

  private void frame(StringBuilder out, String margin, Label label, String mark, Style style) {
    Span span = label.span();
    Span quoted = quoted(span);
    Optional<String> line =
        sources.line(span.path(), quoted.line()).filter(text -> !text.isBlank());
    String words = label.text().isEmpty() ? "" : " " + safe(label.text());
    out.append(margin).append(Style.MARGIN.paint("--> ", colour)).append(safe(span.place()));
    if (span.column() > 1) {
      out.append(':').append(span.column());
    }
    if (line.isEmpty()) {
      out.append(words.isEmpty() ? "" : ":" + words).append('\n');
      return;
    }
    Excerpt excerpt = Excerpt.of(line.get(), quoted);
    String number = String.valueOf(quoted.line());
    out.append('\n')
        .append(Style.MARGIN.paint(margin.substring(number.length()) + number + " | ", colour))
        .append(excerpt.text())
        .append('\n')
        .append(Style.MARGIN.paint(margin + " | ", colour))
        .repeat(' ', excerpt.indent())
        .append(style.paint(mark.repeat(excerpt.marked()) + words, colour))
        .append('\n');
  }

  // Formatters break a long call after its bracket, and "Given(" alone would say nothing.
  private Span quoted(Span span) {
    boolean opensOnly =
        span.endLine() > span.line()
            && sources.line(span.path(), span.line()).orElse("").stripTrailing().endsWith("(");
    return opensOnly ? Span.ofLine(span.path(), span.line() + 1) : span;
  }

  private void note(StringBuilder out, String margin, String text) {
    out.append(Style.MARGIN.paint(margin + " = ", colour)).append(text).append('\n');
  }

  private static String safe(String text) {
    return TerminalText.line(Words.shorten(text, MAX_TEXT));
  }
}
