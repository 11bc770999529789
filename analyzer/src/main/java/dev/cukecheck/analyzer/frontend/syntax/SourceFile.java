package dev.cukecheck.analyzer.frontend.syntax;

import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.LineEnds;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A source text and its syntax tree. Parsing is safe on any thread. */
public final class SourceFile {
  /** Trees are cut here, so that code which recurses over them has stack enough. */
  public static final int MAX_DEPTH = 2_000;

  private final String path;
  private final SourceText text;
  private final String input;
  private final SyntaxNode root;
  private final List<SyntaxNode> errors = new ArrayList<>();
  private final List<SyntaxNode> comments = new ArrayList<>();

  @SuppressWarnings("NullAway") // The nodes only store their file until it is whole.
  private SourceFile(String path, String text, String input, Grammar grammar) {
    this.path = path;
    this.text = SourceText.of(text);
    this.input = input.equals(text) ? text : input;
    this.root =
        new TreeCopier(this, grammar, errors, comments).parse(LineEnds.withLineFeeds(input));
  }

  private SourceFile(SourceFile original, SyntaxNode root) {
    this.path = original.path;
    this.text = original.text;
    this.input = original.input;
    this.root = root;
    errors.addAll(original.errors);
    root.allChildren().stream().filter(node -> node.is("ERROR")).forEach(errors::add);
    comments.addAll(original.comments);
  }

  public static SourceFile parse(String path, String text, Grammar grammar) {
    return new SourceFile(path, text, text, grammar);
  }

  /** Gives the parser another text with the same offsets, without what its grammar misreads. */
  public static SourceFile parseAs(String path, String text, String input, Grammar grammar) {
    return new SourceFile(path, text, input, grammar);
  }

  /** This file with a rewritten tree, whose root may hold further errors. */
  public SourceFile withRoot(SyntaxNode rewritten) {
    return new SourceFile(this, rewritten);
  }

  /** Loads the native parser ahead of its first use, which reports any failure to do so. */
  public static void warmUp() {
    try {
      parse("", "a(b)", Grammar.JAVASCRIPT);
    } catch (CannotCheckException _) {
      // The analysis meets the same failure, and can report it.
    }
  }

  public String path() {
    return path;
  }

  public String text() {
    return text.text();
  }

  /** Whether a word stands in what the parser was not given, so that the tree can't show it. */
  public boolean hides(String word) {
    return StringUtils.countMatches(input, word) < StringUtils.countMatches(text(), word);
  }

  public SyntaxNode root() {
    return root;
  }

  /** Nodes that did not parse, that are missing, or that lie deeper than {@link #MAX_DEPTH}. */
  public List<SyntaxNode> errors() {
    return List.copyOf(errors);
  }

  /** The comments, which the tree leaves out, in source order. */
  public List<SyntaxNode> comments() {
    return Collections.unmodifiableList(comments);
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
    return text.span(path, start, end);
  }
}
