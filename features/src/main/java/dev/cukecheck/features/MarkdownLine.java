package dev.cukecheck.features;

import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.TableCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of Gherkin Markdown, and the things that it can be read as. */
record MarkdownLine(int number, String text, int indent) {
  private static final String SPACE = "[\\s\\h]";
  private static final Pattern HEADING = Pattern.compile("#{1,6}" + SPACE);
  private static final Pattern BULLET = Pattern.compile("[*+-]" + SPACE + "*");
  private static final Pattern TAG = Pattern.compile("`(@[^`]+)`");
  private static final Pattern RULER_CELL = Pattern.compile(":?-+:?");
  private static final int LEAST_TABLE_INDENT = 2;
  private static final int MOST_TABLE_INDENT = 5;

  /** A keyword, and the text after it. */
  record Title(Location location, String keyword, String text) {}

  static MarkdownLine of(int number, String text) {
    return new MarkdownLine(number, text, leadingSpace(text));
  }

  String content() {
    return text.substring(indent);
  }

  Location location() {
    return at(0);
  }

  /** The place of an offset into the content. */
  Location at(int offset) {
    return new Location(number, indent + offset + 1);
  }

  String unindented(int width) {
    return text.substring(Math.min(width, indent));
  }

  Optional<Title> heading(List<String> keywords) {
    return title(HEADING, keywords, ":");
  }

  Optional<Title> bullet(List<String> keywords) {
    return title(BULLET, keywords, "");
  }

  private Optional<Title> title(Pattern prefix, List<String> keywords, String suffix) {
    String content = content();
    Matcher marker = prefix.matcher(content);
    if (!marker.lookingAt()) {
      return Optional.empty();
    }
    int start = marker.end();
    return keywords.stream()
        .filter(keyword -> content.startsWith(keyword + suffix, start))
        .findFirst()
        .map(
            keyword -> {
              String rest = content.substring(start + keyword.length() + suffix.length());
              return new Title(at(start), keyword, trimmed(rest));
            });
  }

  /** Each tag in backticks, as group 1. */
  List<MatchResult> tags() {
    return TAG.matcher(content()).results().toList();
  }

  /** Tables with less or more indentation are documentation. */
  boolean isTableRow() {
    return indent >= LEAST_TABLE_INDENT
        && indent <= MOST_TABLE_INDENT
        && text.startsWith("|", indent)
        && !isTableRuler();
  }

  boolean isTableRuler() {
    return text.startsWith("|", indent)
        && cells().stream().anyMatch(cell -> RULER_CELL.matcher(cell.getValue()).matches());
  }

  List<TableCell> cells() {
    String row = content();
    var cells = new ArrayList<TableCell>();
    int start = 1;
    int end = start;
    while (end < row.length()) {
      if (row.charAt(end) == '|') {
        String raw = row.substring(start, end);
        cells.add(new TableCell(at(start + leadingSpace(raw)), unescaped(trimmed(raw))));
        start = end + 1;
      }
      end += row.charAt(end) == '\\' ? 2 : 1;
    }
    return cells;
  }

  private static String unescaped(String cell) {
    var value = new StringBuilder();
    int i = 0;
    while (i < cell.length()) {
      char next = i + 1 < cell.length() ? cell.charAt(i + 1) : ' ';
      boolean escape = cell.charAt(i) == '\\' && (next == 'n' || next == '|' || next == '\\');
      value.append(escape ? (next == 'n' ? '\n' : next) : cell.charAt(i));
      i += escape ? 2 : 1;
    }
    return value.toString();
  }

  private static String trimmed(String text) {
    int start = leadingSpace(text);
    int end = text.length();
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static int leadingSpace(String text) {
    int count = 0;
    while (count < text.length() && isSpace(text.charAt(count))) {
      count++;
    }
    return count;
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
