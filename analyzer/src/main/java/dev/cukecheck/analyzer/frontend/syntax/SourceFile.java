package dev.cukecheck.analyzer.frontend.syntax;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A source text and its syntax tree. Parsing is safe on any thread. */
public final class SourceFile {
  /** Trees are cut here, so that code which recurses over them has stack enough. */
  public static final int MAX_DEPTH = 2_000;

  private final String path;
  private final String text;
  private final int[] lineStarts;
  private final SyntaxNode root;
  private final List<SyntaxNode> errors = new ArrayList<>();

  @SuppressWarnings("NullAway") // The nodes only store their file until it is whole.
  private SourceFile(String path, String text, Grammar grammar) {
    this.path = path;
    this.text = text;
    this.lineStarts = lineStarts(text);
    this.root = TreeCopier.parse(this, grammar, errors);
  }

  public static SourceFile parse(String path, String text, Grammar grammar) {
    return new SourceFile(path, text, grammar);
  }

  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  public SyntaxNode root() {
    return root;
  }

  /** Nodes that did not parse, that are missing, or that lie deeper than {@link #MAX_DEPTH}. */
  public List<SyntaxNode> errors() {
    return List.copyOf(errors);
  }

  /** Why there are {@link #errors}: in the frontend's words, unless the tree was cut. */
  public String causeOfErrors(String syntaxError) {
    return reachesMaxDepth(root, 0)
        ? "the code is nested past the limit of " + MAX_DEPTH + " levels"
        : syntaxError;
  }

  private static boolean reachesMaxDepth(SyntaxNode node, int depth) {
    return depth == MAX_DEPTH
        || node.allChildren().stream().anyMatch(child -> reachesMaxDepth(child, depth + 1));
  }

  /** The span between two offsets into the text. */
  public Span span(int start, int end) {
    int line = lineAt(start);
    int endLine = lineAt(end);
    return new Span(
        path,
        line + 1,
        text.codePointCount(lineStarts[line], start) + 1,
        endLine + 1,
        text.codePointCount(lineStarts[endLine], end) + 1);
  }

  private int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : -found - 2;
  }

  private static int[] lineStarts(String text) {
    var starts = IntStream.builder().add(0);
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      starts.add(at + 1);
    }
    return starts.build().toArray();
  }
}
