package dev.cukecheck.analyzer.frontend.python.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an expression is known to be. */
public interface Value {
  /** The values that are one of a kind. */
  enum Constant implements Value {
    UNKNOWN,
    NONE,
    TRUE,
    FALSE
  }

  /** A string or a path, in which {@link Texts} marks what is not known. */
  record Text(String marked) implements Value {}

  /** An integer. */
  record Int(int value) implements Value {}

  /** A name from outside the root, such as {@code os.path.join}; a builtin has no dot. */
  record External(String name) implements Value {
    public String lastName() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  /** A function that is modelled rather than read. */
  @FunctionalInterface
  interface Modelled extends Value {
    Value call(Call call);
  }

  /** A function or lambda of the analyzed code. */
  record Closure(SyntaxNode node, Frame outer, Map<String, Value> defaults, Frame attributes)
      implements Value {}

  /**
   * A class. It is whole if it can have no attribute but a builtin one beside those of its frame.
   */
  record Namespace(Frame frame, boolean isWhole) implements Value {}

  /** A module or package under the root, by its path without {@code .py}. */
  record LocalModule(String path) implements Value {}

  /** An imported name whose module is read only once the name is used. */
  record Imported(LocalModule module, String name) implements Value {}

  /** A list, tuple or set. */
  final class Items implements Value {
    final List<Value> members;

    /** Whether each member stands for any number of its shape, perhaps none. */
    boolean inexact;

    Items(List<? extends Value> members, boolean inexact) {
      this.members = new ArrayList<>(members);
      this.inexact = inexact;
    }

    /** What iterating over a value gives. */
    public static Items of(Value value) {
      return switch (value) {
        case Items items -> items;
        case Dict dict -> new Items(List.copyOf(dict.entries.keySet()), dict.inexact);
        default -> new Items(List.of(Constant.UNKNOWN), true);
      };
    }

    public List<Value> members() {
      return List.copyOf(members);
    }

    public boolean isInexact() {
      return inexact;
    }
  }

  /** A dictionary. */
  final class Dict implements Value {
    final Map<Value, Value> entries = new LinkedHashMap<>();

    /** Whether it may lack some of its entries, or have others under an unknown key. */
    boolean inexact;

    /** The value for a key; null if there certainly is none. */
    public @Nullable Value get(Value key) {
      return !Texts.isKnown(key) || (inexact && !entries.containsKey(key))
          ? Constant.UNKNOWN
          : entries.get(key);
    }

    void put(Value key, Value value) {
      inexact |= !Texts.isKnown(key);
      entries.put(key, Texts.isKnown(key) || !entries.containsKey(key) ? value : Constant.UNKNOWN);
    }

    void putAll(Value other) {
      if (other instanceof Dict dict) {
        inexact |= dict.inexact;
        new LinkedHashMap<>(dict.entries).forEach(this::put);
      } else {
        put(Constant.UNKNOWN, Constant.UNKNOWN);
      }
    }
  }
}
