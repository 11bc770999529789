package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Comparator;
import java.util.List;

/** New text between two offsets of a text. */
record Edit(int start, int end, String text) {
  static final Comparator<Edit> ORDER =
      Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end);

  /** The edits must be in order, and not overlap. */
  static String apply(String text, List<Edit> edits) {
    var edited = new StringBuilder();
    int at = 0;
    for (Edit edit : edits) {
      edited.append(text, at, edit.start).append(edit.text);
      at = edit.end;
    }
    return edited.append(text, at, text.length()).toString();
  }

  /** Where an offset lies after the edits; -1 if its character is replaced. */
  static int shift(int offset, List<Edit> edits) {
    int shifted = offset;
    for (Edit edit : edits) {
      if (edit.start > offset) {
        break;
      }
      if (edit.end > offset) {
        return -1;
      }
      shifted += edit.text.length() - (edit.end - edit.start);
    }
    return shifted;
  }

  boolean covers(SyntaxNode node) {
    return start <= node.start() && node.end() <= end;
  }

  /** The same change of a text, without what stays at either end. It splits no character. */
  Edit trimmed(String old) {
    int most = Math.min(end - start, text.length());
    int head = 0;
    while (head < most && old.charAt(start + head) == text.charAt(head)) {
      head++;
    }
    head -= head > 0 && opensPair(text.charAt(head - 1)) ? 1 : 0;
    int tail = 0;
    while (head + tail < most
        && old.charAt(end - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    tail -= tail > 0 && end - tail > start + head && opensPair(old.charAt(end - tail - 1)) ? 1 : 0;
    return new Edit(start + head, end - tail, text.substring(head, text.length() - tail));
  }

  private static boolean opensPair(char c) {
    return c == '\r' || Character.isHighSurrogate(c);
  }
}
