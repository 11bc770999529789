package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes code out of one file as a person would: with its comments, line ends and blank lines. */
final class Cuts {
  /** A comment that speaks of more than the statement below it: a heading, or a tool's switch. */
  private static final Pattern NOT_OWN =
      Pattern.compile(
          "(?i)([-=~_#/*])\\1{3}|\\A#!|\\A\\W*(?:(?:end)?region\\b|<reference|<editor-fold|eslint(?!-disable-next-line)"
              + "|rubocop:|typed:|mypy:|ruff:|fmt:|@flow|@jsx|@ts-check|pylint:|@ts-nocheck|@formatter|global\\s|frozen_string_literal|(?:en)?coding\\b)|copyright|@(?:typedef|callback|import|module|file)\\b|licen[sc]ed?\\b.*\\b(?:under|identifier)");

  private final String text;
  private final SourceFile file;
  private final SourceSyntax syntax;
  private final List<Edit> cuts = new ArrayList<>();
  private final Set<SyntaxNode> parts = new HashSet<>();
  private final Map<SyntaxNode, Set<SyntaxNode>> goneFromBlock = new HashMap<>();

  Cuts(String text, SourceFile file, SourceSyntax syntax) {
    this.text = text;
    this.file = file;
    this.syntax = syntax;
  }

  /** A statement or method from an offset on, with the comments above it. */
  void statement(int start, SyntaxNode node) {
    int end = endOf(node);
    cuts.add(
        startsLine(start) && endOfLines(end) >= 0
            ? new Edit(lineStart(withComments(start, endOfLines(end))), endOfLines(end), "")
            : withinLine(start, end));
    SyntaxNode block = parentOf(node);
    Set<SyntaxNode> gone = goneFromBlock.computeIfAbsent(block, _ -> new HashSet<>());
    gone.add(node);
    if (!syntax.emptyBlock().isEmpty()
        && !block.equals(file.root())
        && gone.containsAll(block.children())) {
      cuts.set(cuts.size() - 1, new Edit(start, end, syntax.emptyBlock()));
    }
  }

  /** An annotation, an import, or one of a list of them. The comments above it stay. */
  void part(SyntaxNode node) {
    parts.add(node);
    SyntaxNode list = parentOf(node);
    boolean onlyHoldsThem =
        syntax.nodeTypes().annotations().contains(list.type())
            || (!list.equals(file.root())
                && parentOf(list).child(",") != null
                && list.child("{") != null);
    if (onlyHoldsThem && parts.containsAll(list.children())) {
      part(list);
    }
  }

  void replace(SyntaxNode node, String code) {
    cuts.add(new Edit(node.start(), node.end(), code));
  }

  /** In order, and without overlaps. */
  List<Edit> edits() {
    var merged = new ArrayList<Edit>();
    for (Edit cut :
        Stream.concat(cuts.stream(), parts.stream().map(this::cutOf)).sorted(Edit.ORDER).toList()) {
      Edit last = merged.isEmpty() ? null : merged.getLast();
      if (last != null
          && (cut.start() <= last.end()
              || (isLines(last)
                  && isLines(cut)
                  && text.substring(last.end(), cut.start()).isBlank()))) {
        merged.set(
            merged.size() - 1,
            new Edit(last.start(), Math.max(last.end(), cut.end()), last.text() + cut.text()));
      } else {
        merged.add(cut);
      }
    }
    return merged.stream().map(cut -> isLines(cut) ? withBlankLines(cut) : cut).toList();
  }

  private Edit cutOf(SyntaxNode part) {
    int end = endOf(part);
    SyntaxNode list = parentOf(part);
    boolean listed = list.child(",") != null;
    boolean hasComma = listed && text.startsWith(",", end);
    int lines = startsLine(part.start()) ? endOfLines(hasComma ? end + 1 : end) : -1;
    List<SyntaxNode> items = listed ? list.children() : List.of();
    List<SyntaxNode> kept = items.stream().filter(item -> !parts.contains(item)).toList();
    boolean last = !kept.isEmpty() && kept.getLast().start() < part.start();
    if (last
        && (lines < 0
            || list.allChildren().stream()
                .noneMatch(c -> c.is(",") && c.start() >= items.getLast().end()))) {
      return new Edit(kept.getLast().end(), end, "");
    }
    if (lines >= 0) {
      return new Edit(lineStart(part.start()), lines, "");
    }
    return kept.isEmpty()
        ? withinLine(part.start(), end)
        : new Edit(part.start(), items.get(items.indexOf(part) + 1).start(), "");
  }

  private Edit withinLine(int start, int end) {
    int after = skipSpaces(text.startsWith(";", end) ? end + 1 : end);
    int before = start;
    while (endOfLines(after) >= 0 && !startsLine(start) && isSpace(text.charAt(before - 1))) {
      before--;
    }
    return new Edit(before, after, "");
  }

  /** A semicolon that opens a later line guards that line, though grammars give it to this one. */
  private int endOf(SyntaxNode node) {
    List<SyntaxNode> tokens = node.allChildren();
    return tokens.size() > 1
            && tokens.getLast().is(";")
            && startsLine(tokens.getLast().start())
            && endOfLines(node.end()) < 0
        ? tokens.get(tokens.size() - 2).end()
        : node.end();
  }

  /** The start of the comments that stand directly above a statement, and speak of it alone. */
  private int withComments(int start, int end) {
    int from = start;
    List<SyntaxNode> comments = file.comments();
    for (int i = commentsBefore(start) - 1; i >= 0; i--) {
      SyntaxNode comment = comments.get(i);
      String between = text.substring(comment.end() - 1, from);
      if (!between.substring(1).isBlank()
          || between.chars().filter(c -> c == '\n').count() > 1
          || !startsLine(comment.start())
          || NOT_OWN.matcher(comment.text()).find()) {
        break;
      }
      from = comment.start();
    }
    // Above the first of several lines that stand together, a plain comment heads them all.
    boolean headsOthers =
        !text.startsWith("/**", from)
            && !text.substring(from, start).contains("next-line")
            && indentation(end) == start - lineStart(start)
            && commentAt(skipSpaces(end)).isEmpty()
            && (lineStart(from) == 0
                || indentation(lineStart(lineStart(from) - 1)) != indentation(end));
    return headsOthers ? start : from;
  }

  /** Leaves one run of blank lines between the neighbours, and none that a block's edge lacked. */
  private Edit withBlankLines(Edit cut) {
    int start = cut.start();
    while (start > 0 && indentation(lineStart(start - 1)) < 0) {
      start = lineStart(start - 1);
    }
    int end = cut.end();
    while (end < text.length() && indentation(end) < 0) {
      end = nextLine(end);
    }
    int depth = indentation(cut.start());
    boolean last = end == text.length() || indentation(end) < depth;
    boolean first = start == 0 || indentation(lineStart(start - 1)) < depth;
    boolean keepsThoseAbove =
        !last && (first || lineCount(start, cut.start()) >= lineCount(cut.end(), end));
    return keepsThoseAbove ? new Edit(cut.start(), end, "") : new Edit(start, cut.end(), "");
  }

  private long lineCount(int start, int end) {
    return text.substring(start, end).lines().count();
  }

  private boolean isLines(Edit cut) {
    return cut.text().isEmpty()
        && cut.start() == lineStart(cut.start())
        && (cut.end() == text.length() || cut.end() == lineStart(cut.end()));
  }

  /** The start of the next line if only comments follow on this one, or else -1. */
  private int endOfLines(int offset) {
    int at = skipSpaces(offset);
    Optional<SyntaxNode> comment = commentAt(at);
    if (comment.isPresent()) {
      return endOfLines(comment.get().end());
    }
    return indentation(at) < 0 ? nextLine(at) : -1;
  }

  private Optional<SyntaxNode> commentAt(int offset) {
    int index = commentsBefore(offset);
    return index < file.comments().size()
        ? Optional.of(file.comments().get(index)).filter(comment -> comment.start() == offset)
        : Optional.empty();
  }

  private int commentsBefore(int offset) {
    List<SyntaxNode> comments = file.comments();
    int low = 0;
    for (int high = comments.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (comments.get(middle).start() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** How many spaces follow an offset; -1 if nothing else does on its line. */
  private int indentation(int offset) {
    int at = skipSpaces(offset);
    return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r'
        ? -1
        : at - offset;
  }

  private int skipSpaces(int offset) {
    int at = offset;
    while (at < text.length() && isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  private boolean startsLine(int offset) {
    return skipSpaces(lineStart(offset)) >= offset;
  }

  private int lineStart(int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  private int nextLine(int offset) {
    int end = text.indexOf('\n', offset);
    return end < 0 ? text.length() : end + 1;
  }

  private SyntaxNode parentOf(SyntaxNode node) {
    List<SyntaxNode> path = file.root().around(node.start(), node.end());
    return path.get(Math.max(0, path.indexOf(node) - 1));
  }
}
