package dev.cukecheck.analyzer.frontend.syntax;

import io.github.treesitter.jtreesitter.InputEncoding;
import io.github.treesitter.jtreesitter.Language;
import io.github.treesitter.jtreesitter.Node;
import io.github.treesitter.jtreesitter.Parser;
import io.github.treesitter.jtreesitter.Tree;
import io.github.treesitter.jtreesitter.TreeCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Copies tree-sitter's tree into plain objects, so that no native memory outlives a parse. */
final class TreeCopier {
  private static final Map<Grammar, Language> LANGUAGES = new ConcurrentHashMap<>();

  private final SourceFile file;
  private final TreeCursor cursor;
  private final List<SyntaxNode> errors;

  private TreeCopier(SourceFile file, TreeCursor cursor, List<SyntaxNode> errors) {
    this.file = file;
    this.cursor = cursor;
    this.errors = errors;
  }

  static SyntaxNode parse(SourceFile file, Grammar grammar, List<SyntaxNode> errors) {
    // In UTF-16, half a byte offset is an index into the Java string.
    try (var parser = new Parser(LANGUAGES.computeIfAbsent(grammar, Grammar::load));
        Tree tree = parser.parse(file.text(), InputEncoding.UTF_16LE).orElseThrow();
        TreeCursor cursor = tree.walk()) {
      return new TreeCopier(file, cursor, errors).copy(0);
    }
  }

  private SyntaxNode copy(int depth) {
    Node node = cursor.getCurrentNode();
    String field = cursor.getCurrentFieldName();
    boolean tooDeep = depth == SourceFile.MAX_DEPTH;
    var children = new ArrayList<SyntaxNode>();
    if (!tooDeep && cursor.gotoFirstChild()) {
      do {
        SyntaxNode child = copy(depth + 1);
        if (!child.type().endsWith("comment")) {
          children.add(child);
        }
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    String type = tooDeep ? "ERROR" : node.getType().intern();
    var copy =
        new SyntaxNode(
            file,
            type,
            field == null ? null : field.intern(),
            node.isNamed(),
            node.getStartByte() / 2,
            node.getEndByte() / 2,
            List.copyOf(children));
    if (copy.is("ERROR") || (copy.start() == copy.end() && node.isMissing())) {
      errors.add(copy);
    }
    return copy;
  }
}
