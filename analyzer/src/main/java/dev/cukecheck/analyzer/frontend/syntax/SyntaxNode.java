package dev.cukecheck.analyzer.frontend.syntax;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree, with tree-sitter's type and field names. Comments are left out. */
public sealed class SyntaxNode {
  private final SourceFile file;
  private final String type;
  private final @Nullable String fieldName;
  private final boolean named;
  private final int start;
  private final int end;
  private final List<SyntaxNode> allChildren;

  SyntaxNode(
      SourceFile file,
      String type,
      @Nullable String fieldName,
      boolean named,
      int start,
      int end,
      List<SyntaxNode> allChildren) {
    this.file = file;
    this.type = type;
    this.fieldName = fieldName;
    this.named = named;
    this.start = start;
    this.end = end;
    this.allChildren = allChildren;
  }

  public SourceFile file() {
    return file;
  }

  public String type() {
    return type;
  }

  public boolean is(String type) {
    return this.type.equals(type);
  }

  /** Whether this is a construct rather than a keyword or punctuation. */
  public boolean isNamed() {
    return named;
  }

  /** The field of its parent that this node fills, if any. */
  public @Nullable String fieldName() {
    return fieldName;
  }

  /** The offset of the first character in the file's text. */
  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String text() {
    return file.text().substring(start, end);
  }

  public Span span() {
    return file.span(start, end);
  }

  /** The children, keywords and punctuation included. */
  public List<SyntaxNode> allChildren() {
    return allChildren;
  }

  /** The named children. */
  public List<SyntaxNode> children() {
    var children = new ArrayList<SyntaxNode>(allChildren.size());
    for (SyntaxNode child : allChildren) {
      if (child.named) {
        children.add(child);
      }
    }
    return children;
  }

  /** The first child in this field. */
  public @Nullable SyntaxNode field(String name) {
    for (SyntaxNode child : allChildren) {
      if (name.equals(child.fieldName)) {
        return child;
      }
    }
    return null;
  }

  public List<SyntaxNode> fields(String name) {
    return allChildren.stream().filter(child -> name.equals(child.fieldName)).toList();
  }

  /** The first child of this type; for a keyword or punctuation, the type is its text. */
  public @Nullable SyntaxNode child(String type) {
    for (SyntaxNode child : allChildren) {
      if (child.is(type)) {
        return child;
      }
    }
    return null;
  }

  /** The first named child. */
  public @Nullable SyntaxNode firstChild() {
    List<SyntaxNode> children = children();
    return children.isEmpty() ? null : children.getFirst();
  }

  /** The text of a field; empty if it is absent. */
  public String textOf(String field) {
    SyntaxNode child = field(field);
    return child == null ? "" : child.text();
  }

  /** The named children of a field; none if it is absent. */
  public List<SyntaxNode> childrenOf(String field) {
    SyntaxNode child = field(field);
    return child == null ? List.of() : child.children();
  }

  /** Whether another node of the same file lies within this one. */
  public boolean encloses(SyntaxNode other) {
    return other.start >= start && other.end <= end;
  }

  /** This and the named nodes below it that hold the text between two offsets, outermost first. */
  public List<SyntaxNode> around(int from, int to) {
    var nodes = new ArrayList<SyntaxNode>();
    for (SyntaxNode node = this; node != null; ) {
      nodes.add(node);
      List<SyntaxNode> below = node.allChildren;
      node = null;
      for (int i = 0; node == null && i < below.size(); i++) {
        SyntaxNode child = below.get(i);
        node = child.named && child.start <= from && child.end >= to ? child : null;
      }
    }
    return nodes;
  }

  /** Visits this and all named nodes below it, in source order. */
  public void walk(Consumer<SyntaxNode> visitor) {
    descend(
        node -> {
          visitor.accept(node);
          return true;
        });
  }

  /** Walks the named nodes, except below those for which the visitor says no. */
  public void descend(Predicate<SyntaxNode> visitor) {
    if (visitor.test(this)) {
      for (SyntaxNode child : allChildren) {
        if (child.named) {
          child.descend(visitor);
        }
      }
    }
  }

  /** The outermost named nodes that pass a test, in source order. */
  public List<SyntaxNode> outermost(Predicate<SyntaxNode> test) {
    var found = new ArrayList<SyntaxNode>();
    descend(node -> !(test.test(node) && found.add(node)));
    return found;
  }

  /** Whether this, or a named node below it, passes a test. */
  public boolean anyMatch(Predicate<SyntaxNode> test) {
    return !outermost(test).isEmpty();
  }

  /** A node of another type in this one's place, for a frontend that rewrites its trees. */
  public SyntaxNode derive(String newType, List<SyntaxNode> children) {
    return new SyntaxNode(file, newType, null, true, start, end, List.copyOf(children));
  }

  /** A leaf in this node's place, whose text is not the source's. */
  public SyntaxNode spelled(String newType, String text) {
    return new Spelled(this, newType, null, true, text);
  }

  /** A keyword or operator in this node's place. */
  public SyntaxNode token(String text) {
    return new Spelled(this, text, null, false, text);
  }

  /** This node, to fill a field of a derived one. */
  public SyntaxNode inField(String name) {
    return this instanceof Spelled
        ? new Spelled(this, type, name, named, text())
        : new SyntaxNode(file, type, name, named, start, end, allChildren);
  }

  /** This node without what follows an offset. */
  public SyntaxNode endingAt(int offset) {
    return new SyntaxNode(file, type, fieldName, named, start, offset, allChildren);
  }

  private static final class Spelled extends SyntaxNode {
    private final String text;

    Spelled(SyntaxNode place, String type, @Nullable String field, boolean named, String text) {
      super(place.file, type, field, named, place.start, place.end, List.of());
      this.text = text;
    }

    @Override
    public String text() {
      return text;
    }
  }

  /** The tree as an S-expression. */
  @Override
  public String toString() {
    var out = new StringBuilder(fieldName == null ? "(" : fieldName + ": (").append(type);
    children().forEach(child -> out.append(' ').append(child));
    return out.append(')').toString();
  }
}
