package dev.cukecheck.analyzer.frontend.syntax;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree, with tree-sitter's type and field names. Comments are left out. */
public sealed class SyntaxNode {
  static final SyntaxNode[] NONE = {};

  private final SourceFile file;
  private final NodeKind kind;
  private final int start;
  private final int end;
  private final SyntaxNode[] allChildren;

  SyntaxNode(SourceFile file, NodeKind kind, int start, int end, SyntaxNode[] allChildren) {
    this.file = file;
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.allChildren = allChildren;
  }

  public SourceFile file() {
    return file;
  }

  public String type() {
    return kind.type();
  }

  public boolean is(String type) {
    return kind.type().equals(type);
  }

  /** Whether this is a construct rather than a keyword or punctuation. */
  public boolean isNamed() {
    return kind.named();
  }

  /** The field of its parent that this node fills, if any. */
  public @Nullable String fieldName() {
    return kind.field();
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
    return Collections.unmodifiableList(Arrays.asList(allChildren));
  }

  /** The named children. */
  public List<SyntaxNode> children() {
    var children = new ArrayList<SyntaxNode>(allChildren.length);
    for (SyntaxNode child : allChildren) {
      if (child.isNamed()) {
        children.add(child);
      }
    }
    return children;
  }

  /** The first child in this field. */
  public @Nullable SyntaxNode field(String name) {
    for (SyntaxNode child : allChildren) {
      if (name.equals(child.fieldName())) {
        return child;
      }
    }
    return null;
  }

  public List<SyntaxNode> fields(String name) {
    return Arrays.stream(allChildren).filter(child -> name.equals(child.fieldName())).toList();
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
    for (SyntaxNode child : allChildren) {
      if (child.isNamed()) {
        return child;
      }
    }
    return null;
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
      SyntaxNode[] below = node.allChildren;
      node = null;
      for (int i = 0; node == null && i < below.length; i++) {
        SyntaxNode child = below[i];
        node = child.isNamed() && child.start <= from && child.end >= to ? child : null;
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
        if (child.isNamed()) {
          child.descend(visitor);
        }
      }
    }
  }

  /** Those of this and the named nodes below it that have one of some types, in source order. */
  public List<SyntaxNode> all(String... types) {
    List<String> wanted = List.of(types);
    var found = new ArrayList<SyntaxNode>();
    descend(node -> !wanted.contains(node.type()) || found.add(node));
    return found;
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
    return new SyntaxNode(
        file, new NodeKind(newType, true, null), start, end, children.toArray(NONE));
  }

  /** A leaf in this node's place, whose text is not the source's. */
  public SyntaxNode spelled(String newType, String text) {
    return new Spelled(this, new NodeKind(newType, true, null), text);
  }

  /** A keyword or operator in this node's place. */
  public SyntaxNode token(String text) {
    return new Spelled(this, new NodeKind(text, false, null), text);
  }

  /** This node, to fill a field of a derived one. */
  public SyntaxNode inField(String name) {
    var placed = new NodeKind(type(), isNamed(), name);
    return this instanceof Spelled
        ? new Spelled(this, placed, text())
        : new SyntaxNode(file, placed, start, end, allChildren);
  }

  /** This node without what follows an offset. */
  public SyntaxNode endingAt(int offset) {
    return new SyntaxNode(file, kind, start, offset, allChildren);
  }

  private static final class Spelled extends SyntaxNode {
    private final String text;

    Spelled(SyntaxNode place, NodeKind kind, String text) {
      super(place.file, kind, place.start, place.end, NONE);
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
    var out = new StringBuilder(fieldName() == null ? "(" : fieldName() + ": (").append(type());
    children().forEach(child -> out.append(' ').append(child));
    return out.append(')').toString();
  }
}
