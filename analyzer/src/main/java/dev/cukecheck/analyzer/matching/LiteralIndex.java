package dev.cukecheck.analyzer.matching;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the items whose literal occurs in a text, at a cost that follows the text's length. */
public final class LiteralIndex<T> {
  private final Node<T> root = new Node<>("");

  /** Adds an item. One with an empty literal is found for every text. */
  public void add(String literal, T item) {
    Node<T> node = root;
    for (int at = 0; at < literal.length(); at += node.edge.length()) {
      node = node.childFor(literal, at);
    }
    node.items.add(item);
  }

  /** The items found, once for each place where their literal occurs. */
  public List<T> find(String text) {
    var found = new ArrayList<>(root.items);
    for (int start = 0; start < text.length(); start++) {
      int at = start;
      Node<T> node = root.child(text, at);
      while (node != null && text.startsWith(node.edge, at)) {
        if (!node.items.isEmpty()) {
          found.addAll(node.items);
        }
        at += node.edge.length();
        node = node.child(text, at);
      }
    }
    return found;
  }

  /** A node of a radix tree. */
  private static final class Node<T> {
    final List<T> items = new ArrayList<>(0);
    final List<Node<T>> children = new ArrayList<>(0);
    String edge;
    String initials = "";

    Node(String edge) {
      this.edge = edge;
    }

    @Nullable Node<T> child(String text, int at) {
      int index = at < text.length() ? initials.indexOf(text.charAt(at)) : -1;
      return index < 0 ? null : children.get(index);
    }

    /** The child whose whole edge the literal follows from here, made or split off as needed. */
    Node<T> childFor(String literal, int at) {
      Node<T> child = child(literal, at);
      if (child == null) {
        return adopt(new Node<>(literal.substring(at)));
      }
      int shared = 1;
      int most = Math.min(child.edge.length(), literal.length() - at);
      while (shared < most && child.edge.charAt(shared) == literal.charAt(at + shared)) {
        shared++;
      }
      if (shared == child.edge.length()) {
        return child;
      }
      var fork = new Node<T>(child.edge.substring(0, shared));
      children.set(initials.indexOf(literal.charAt(at)), fork);
      child.edge = child.edge.substring(shared);
      fork.adopt(child);
      return fork;
    }

    private Node<T> adopt(Node<T> child) {
      initials += child.edge.charAt(0);
      children.add(child);
      return child;
    }
  }
}
