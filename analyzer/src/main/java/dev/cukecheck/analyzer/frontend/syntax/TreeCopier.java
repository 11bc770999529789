package dev.cukecheck.analyzer.frontend.syntax;

import static dev.cukecheck.analyzer.frontend.syntax.TreeSitter.call;
import static dev.cukecheck.analyzer.frontend.syntax.TreeSitter.intOf;
import static dev.cukecheck.analyzer.frontend.syntax.TreeSitter.structOf;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;

/** Copies tree-sitter's tree into plain objects, so that no native memory outlives a parse. */
final class TreeCopier {
  /** In this encoding, half a byte offset is an index into the Java string. */
  private static final int UTF_16LE = 1;

  /**
   * The first field of a {@code TSNode}. Reading it costs a fifth of passing the node to a call.
   */
  private static final VarHandle START_BYTE = ValueLayout.JAVA_INT.varHandle();

  private final SourceFile file;
  private final LoadedGrammar grammar;
  private final CoreFunctions core;
  private final List<SyntaxNode> errors;
  private final List<SyntaxNode> comments;
  private long cursor;

  /** The children copied so far, of every node between the root and the cursor. */
  private SyntaxNode[] pending = new SyntaxNode[64];

  private int pendingCount;

  TreeCopier(SourceFile file, Grammar grammar, List<SyntaxNode> errors, List<SyntaxNode> comments) {
    this.file = file;
    this.grammar = LoadedGrammar.of(grammar);
    this.core = this.grammar.core;
    this.errors = errors;
    this.comments = comments;
  }

  SyntaxNode parse(String input) {
    long parser = call(core.newParser);
    try (Arena arena = Arena.ofConfined()) {
      if ((byte) call(core.setLanguage, parser, grammar.language) == 0) {
        throw new IllegalStateException("the grammar does not fit tree-sitter's version");
      }
      MemorySegment text = arena.allocateFrom(JAVA_CHAR, input.toCharArray());
      long tree = call(core.parse, parser, 0, text.address(), text.byteSize(), UTF_16LE);
      try {
        return copyTree(tree, arena);
      } finally {
        call(core.deleteTree, tree);
      }
    } finally {
      call(core.deleteParser, parser);
    }
  }

  private SyntaxNode copyTree(long tree, Arena arena) {
    MemorySegment node = structOf(core.rootNode, tree, arena);
    cursor = structOf(core.newCursor, node, arena).address();
    try {
      copy(0, (_, _) -> node);
      return pending[0];
    } finally {
      call(core.deleteCursor, cursor);
    }
  }

  private void copy(int depth, SegmentAllocator oneNode) {
    // The next node overwrites this one, so all is read before the cursor moves.
    MemorySegment node = structOf(core.currentNode, cursor, oneNode);
    short symbol =
        depth == SourceFile.MAX_DEPTH ? LoadedGrammar.ERROR : (short) intOf(core.symbol, node);
    NodeKind kind = grammar.kind(symbol, (short) intOf(core.currentField, cursor));
    // The input may close a construct past the end of the text.
    int end = Math.min(intOf(core.endByte, node) / 2, file.text().length());
    int start = Math.min((int) START_BYTE.get(node, 0L) / 2, end);
    if (kind.comment()) {
      comments.add(new SyntaxNode(file, kind, start, end, SyntaxNode.NONE));
      return;
    }
    boolean broken = symbol < 0 || (start == end && (byte) intOf(core.isMissing, node) != 0);
    SyntaxNode[] children =
        depth < SourceFile.MAX_DEPTH && move(core.toFirstChild)
            ? copySiblings(depth + 1, oneNode)
            : SyntaxNode.NONE;
    var copy = new SyntaxNode(file, kind, start, end, children);
    if (pendingCount == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingCount);
    }
    pending[pendingCount++] = copy;
    if (broken) {
      errors.add(copy);
    }
  }

  private SyntaxNode[] copySiblings(int depth, SegmentAllocator oneNode) {
    int first = pendingCount;
    do {
      copy(depth, oneNode);
    } while (move(core.toNextSibling));
    move(core.toParent);
    var siblings = new SyntaxNode[pendingCount - first];
    System.arraycopy(pending, first, siblings, 0, siblings.length);
    pendingCount = first;
    return siblings;
  }

  private boolean move(MemorySegment step) {
    return (byte) intOf(step, cursor) != 0;
  }
}
