package dev.cukecheck.analyzer.frontend.go.eval;

import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of a value without running the program. */
public interface Value {
  int MAX_ALTERNATIVES = 16;

  /** The values that say little. */
  enum Plain implements Value {
    UNKNOWN,
    /** Comes from the command line or the environment, where the program has its own default. */
    SETTING,
    NIL,
    TRUE,
    FALSE;

    static Plain of(boolean truth) {
      return truth ? TRUE : FALSE;
    }
  }

  /**
   * A string, or the bytes or the regex that was made of one.
   *
   * @param marked with {@link PartialText#HOLE} for what is unknown
   * @param origin the code that wrote most of it
   */
  record Text(String marked, @Nullable SyntaxNode origin) implements Value {
    public Text(String marked) {
      this(marked, null);
    }

    public boolean isKnown() {
      return !marked.contains(PartialText.HOLE);
    }
  }

  /** An integer. */
  record Int(long value) implements Value {}

  /**
   * A slice, an array, or a function's several results.
   *
   * @param open whether code that was not followed may have filled it
   */
  record Items(List<Value> values, boolean open) implements Value {
    public Items(List<Value> values) {
      this(values, false);
    }
  }

  /** A map, which is shared as in Go. Its variable holds {@link Items} of keys with values. */
  record Table(Variable entries) implements Value {}

  /** A pointer to a struct. Any other pointer is the value that it points at. */
  record Pointer(Struct target) implements Value {}

  /**
   * A function with the variables that it sees.
   *
   * @param receiver what a method is bound to; {@code NIL} for any other function
   */
  record Func(SyntaxNode node, Environment scope, Value receiver) implements Value {
    /** A top-level function or method. */
    public Func(GoPackages.Declaration declared, Value receiver) {
      this(declared.node(), new Environment(declared.file()), receiver);
    }

    public List<Nodes.Parameter> parameters() {
      return Nodes.parameters(node, "parameters");
    }
  }

  /** An imported package; its sources are absent unless they lie in the root. */
  record Imported(String path, GoPackages.@Nullable Id sources) implements Value {}

  /** A name of a package that is not read. A built-in has the empty path. */
  record External(String path, String name) implements Value {}

  /** A method whose code is not known. */
  record Method(Value receiver, String name) implements Value {}

  /** One of several values, by a condition that is not known. */
  record OneOf(List<Value> values) implements Value {}

  /** What the value may be. */
  default List<Value> alternatives() {
    return this instanceof OneOf(List<Value> values) ? values : List.of(this);
  }

  /** The result of an operation on each alternative. */
  default Value map(UnaryOperator<Value> operation) {
    return this instanceof OneOf(List<Value> values)
        ? oneOf(values.stream().map(operation))
        : operation.apply(this);
  }

  /** Whether this has no parts that are followed by themselves. */
  default boolean isScalar() {
    return this instanceof Text || this instanceof Int || this instanceof Plain;
  }

  /** The struct that this is or points at. */
  default @Nullable Struct struct() {
    return this instanceof Pointer(Struct target) ? target : null;
  }

  /** The text that this gives in a string, with a hole if it is not known. */
  default String marked() {
    return this instanceof Int(long number) ? Long.toString(number) : PartialText.HOLE;
  }

  static Value oneOf(Stream<Value> values) {
    List<Value> all = values.flatMap(value -> value.alternatives().stream()).distinct().toList();
    if (all.isEmpty() || all.size() > MAX_ALTERNATIVES) {
      return Plain.UNKNOWN;
    }
    return all.size() == 1 ? all.getFirst() : new OneOf(all);
  }
}
