package dev.cukecheck.analyzer.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the items whose literal occurs in a text, at a cost that follows the text's length. */
final class LiteralIndex<T> {
  private static final int LETTERS = 64;

  private final Node<T> root = new Node<>(new char[0]);

  /**
   * Whether a literal may start with two letters, which rules out most places of a text at once.
   */
  private final boolean[] openings = new boolean[LETTERS * LETTERS];

  /** Adds an item. One with an empty literal is found for every text. */
  void add(String literal, T item) {
    Node<T> node = root;
    char[] letters = literal.toCharArray();
    for (int at = 0; at < letters.length; at += node.edge.length) {
      node = node.childFor(letters, at);
    }
    node.items.add(item);
    if (letters.length == 1) {
      Arrays.fill(openings, opening(letters[0], 0), opening(letters[0], 0) + LETTERS, true);
    } else if (letters.length > 1) {
      openings[opening(letters[0], letters[1])] = true;
    }
  }

  /** The items found, once for each place where their literal occurs. */
  List<T> find(String text) {
    var found = new ArrayList<>(root.items);
    char[] letters = text.toCharArray();
    for (int start = 0; start < letters.length; start++) {
      int at = start;
      boolean mayStart =
          at + 1 == letters.length || openings[opening(letters[at], letters[at + 1])];
      Node<T> node = mayStart ? root.child(letters, at) : null;
      while (node != null && node.shared(letters, at) == node.edge.length) {
        if (!node.items.isEmpty()) {
          found.addAll(node.items);
        }
        at += node.edge.length;
        node = node.child(letters, at);
      }
    }
    return found;
  }

  private static int opening(int first, int second) {
    return (first & (LETTERS - 1)) * LETTERS + (second & (LETTERS - 1));
  }

  /** A node of a radix tree. */
  private static final class Node<T> {
    final List<T> items = new ArrayList<>(0);
    final List<Node<T>> children = new ArrayList<>(0);
    char[] edge;
    char[] initials = {};

    Node(char[] edge) {
      this.edge = edge;
    }

    @Nullable Node<T> child(char[] text, int at) {
      for (int i = 0; at < text.length && i < initials.length; i++) {
        if (initials[i] == text[at]) {
          return children.get(i);
        }
      }
      return null;
    }

    /** How much of the edge the text follows from here. */
    int shared(char[] text, int at) {
      int shared = 0;
      while (shared < edge.length
          && at + shared < text.length
          && edge[shared] == text[at + shared]) {
        shared++;
      }
      return shared;
    }

    /** The child whose whole edge the literal follows from here, made or split off as needed. */
    Node<T> childFor(char[] literal, int at) {
      Node<T> child = child(literal, at);
      if (child == null) {
        return adopt(new Node<>(Arrays.copyOfRange(literal, at, literal.length)));
      }
      int shared = child.shared(literal, at);
      if (shared == child.edge.length) {
        return child;
      }
      var fork = new Node<T>(Arrays.copyOf(child.edge, shared));
      children.set(children.indexOf(child), fork);
      child.edge = Arrays.copyOfRange(child.edge, shared, child.edge.length);
      fork.adopt(child);
      return fork;
    }

    private Node<T> adopt(Node<T> child) {
      initials = Arrays.copyOf(initials, initials.length + 1);
      initials[initials.length - 1] = child.edge[0];
      children.add(child);
      return child;
    }
  }
}
