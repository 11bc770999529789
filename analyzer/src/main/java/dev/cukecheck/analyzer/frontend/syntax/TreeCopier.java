package dev.cukecheck.analyzer.frontend.syntax;

import io.github.treesitter.jtreesitter.InputEncoding;
import io.github.treesitter.jtreesitter.Node;
import io.github.treesitter.jtreesitter.Parser;
import io.github.treesitter.jtreesitter.Tree;
import io.github.treesitter.jtreesitter.TreeCursor;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.ArrayList;
import java.util.List;

/** Copies tree-sitter's tree into plain objects, so that no native memory outlives a parse. */
final class TreeCopier {
  private static final int NODE_BYTES = 32;

  private final SourceFile file;
  private final LoadedGrammar grammar;
  private final TreeCursor cursor;
  private final SegmentAllocator oneNode;
  private final List<SyntaxNode> errors;
  private final List<SyntaxNode> comments;

  /** The children copied so far, of every node between the root and the cursor. */
  private final List<SyntaxNode> pending = new ArrayList<>();

  private TreeCopier(
      SourceFile file,
      LoadedGrammar grammar,
      TreeCursor cursor,
      MemorySegment scratch,
      List<SyntaxNode> errors,
      List<SyntaxNode> comments) {
    this.file = file;
    this.grammar = grammar;
    this.cursor = cursor;
    this.oneNode = (_, _) -> scratch;
    this.errors = errors;
    this.comments = comments;
  }

  static SyntaxNode parse(
      SourceFile file,
      String input,
      Grammar grammar,
      List<SyntaxNode> errors,
      List<SyntaxNode> comments) {
    LoadedGrammar loaded = LoadedGrammar.of(grammar);
    // In UTF-16, half a byte offset is an index into the Java string.
    try (Arena arena = Arena.ofConfined();
        var parser = new Parser(loaded.language);
        Tree tree = parser.parse(input, InputEncoding.UTF_16LE).orElseThrow();
        TreeCursor cursor = tree.walk()) {
      var copier =
          new TreeCopier(
              file, loaded, cursor, arena.allocate(NODE_BYTES, Long.BYTES), errors, comments);
      copier.copy(0);
      return copier.pending.getFirst();
    }
  }

  private void copy(int depth) {
    // The next node overwrites this one, so all is read before the cursor moves.
    Node node = cursor.getCurrentNode(oneNode);
    LoadedGrammar.Symbol symbol =
        depth == SourceFile.MAX_DEPTH ? LoadedGrammar.ERROR : grammar.symbol(node.getSymbol());
    int start = node.getStartByte() / 2;
    int end = node.getEndByte() / 2;
    if (symbol.comment()) {
      comments.add(new SyntaxNode(file, symbol.type(), null, true, start, end, List.of()));
      return;
    }
    boolean broken = symbol.type().equals("ERROR") || (start == end && node.isMissing());
    String field = grammar.field(cursor.getCurrentFieldId());
    List<SyntaxNode> children =
        depth < SourceFile.MAX_DEPTH && cursor.gotoFirstChild()
            ? copySiblings(depth + 1)
            : List.of();
    var copy = new SyntaxNode(file, symbol.type(), field, symbol.named(), start, end, children);
    pending.add(copy);
    if (broken) {
      errors.add(copy);
    }
  }

  private List<SyntaxNode> copySiblings(int depth) {
    int first = pending.size();
    do {
      copy(depth);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    List<SyntaxNode> copied = pending.subList(first, pending.size());
    List<SyntaxNode> siblings = List.copyOf(copied);
    copied.clear();
    return siblings;
  }
}
