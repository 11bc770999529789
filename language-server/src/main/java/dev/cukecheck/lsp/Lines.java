package dev.cukecheck.lsp;

import dev.cukecheck.diagnostics.Span;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/** A text as the protocol sees it: lines from 0, and characters in UTF-16 units. */
final class Lines {
  private final String text;
  private final int[] starts;

  Lines(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        found.add(i + 1);
      }
    }
    starts = found.build().toArray();
  }

  String text() {
    return text;
  }

  int count() {
    return starts.length;
  }

  /** Without its line end; empty past the end of the text. */
  String line(int line) {
    if (line < 0 || line >= starts.length) {
      return "";
    }
    int end = line + 1 < starts.length ? starts[line + 1] : text.length();
    while (end > starts[line] && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return text.substring(starts[line], end);
  }

  /** A position past the end of its line, or of the text, stands for that end. */
  int offset(Position position) {
    int line = Math.max(0, position.getLine());
    return line >= starts.length
        ? text.length()
        : starts[line] + Math.clamp(position.getCharacter(), 0, line(line).length());
  }

  Lines with(TextDocumentContentChangeEvent change) {
    Range range = change.getRange();
    if (range == null) {
      return new Lines(change.getText());
    }
    int start = offset(range.getStart());
    int end = Math.max(start, offset(range.getEnd()));
    return new Lines(text.substring(0, start) + change.getText() + text.substring(end));
  }

  Range range(Span span) {
    return new Range(
        position(span.line(), span.column()), position(span.endLine(), span.endColumn()));
  }

  /** What to underline for a span: its first line, and all of that line if the span is empty. */
  Range underline(Span span) {
    Range range = range(span);
    int line = range.getStart().getLine();
    String content = line(line);
    if (range.getStart().equals(range.getEnd())) {
      range.setStart(new Position(line, content.length() - content.stripLeading().length()));
    } else if (range.getEnd().getLine() == line) {
      return range;
    }
    return new Range(range.getStart(), new Position(line, content.length()));
  }

  /** From a span's line and column, which count from 1, and in code points. */
  private Position position(int line, int column) {
    String content = line(line - 1);
    int points = Math.clamp(column - 1, 0, content.codePointCount(0, content.length()));
    return new Position(Math.max(0, line - 1), content.offsetByCodePoints(0, points));
  }
}
