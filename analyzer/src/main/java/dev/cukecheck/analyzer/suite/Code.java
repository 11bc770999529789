package dev.cukecheck.analyzer.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A handler's code in a form that knows no language. Comments, layout and the names of locals are
 * gone and constants are replaced by their values, so equal values mean equal behaviour.
 */
public sealed interface Code {
  /** The code directly inside this, in the order in which it is written. */
  default List<Code> children() {
    return switch (this) {
      case Local _, Name _, Literal _ -> List.of();
      case Member member -> List.of(member.object());
      case Call call -> join(List.of(call.callee()), call.arguments());
      case Assertion assertion -> join(List.of(assertion.subject()), assertion.expected());
      case Control control -> control.parts();
      case Lambda lambda -> join(lambda.parameters(), lambda.body());
      case Syntax syntax -> syntax.parts();
    };
  }

  /** This and all code inside it, outermost first. */
  default List<Code> flattened() {
    var all = new ArrayList<Code>();
    addTo(all);
    return all;
  }

  private void addTo(List<Code> all) {
    all.add(this);
    children().forEach(child -> child.addTo(all));
  }

  /** Whether this is that code, or holds it. */
  default boolean mentions(Code part) {
    return flattened().contains(part);
  }

  private static List<Code> join(List<Code> first, List<Code> second) {
    var both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** A parameter or local variable, numbered in order of declaration within the handler. */
  record Local(int index) implements Code {}

  /**
   * A name from outside the handler.
   *
   * @param origin what the name means here, such as its module or the file that declares it; empty
   *     for a global. The same name with another origin is another thing.
   */
  record Name(String name, String origin) implements Code {}

  /** A value that is written out, with its escapes resolved. */
  record Literal(Type type, String value) implements Code {
    /** All but the other constants, such as {@code true}, could become parameters. */
    public enum Type {
      STRING,
      NUMBER,
      REGEX,
      SYMBOL,
      OTHER
    }
  }

  /** A property or method of an object. */
  record Member(Code object, String name) implements Code {}

  /** A call; that of a method has a {@link Member} as its callee. A block is the last argument. */
  record Call(Code callee, List<Code> arguments) implements Code {}

  /**
   * A whole check by a trusted assertion library.
   *
   * @param check its modifiers and method, in order, such as {@code [not, toBe]}
   */
  record Assertion(Code subject, List<String> check, List<Code> expected) implements Code {}

  /** A construct that steers execution, with its operands and branches in source order. */
  record Control(Kind kind, List<Code> parts) implements Code {
    /** What the behaviour signature tells apart. */
    public enum Kind {
      IF,
      SWITCH,
      LOOP,
      RETURN,
      THROW
    }
  }

  /**
   * The handler itself, or a callback inside it.
   *
   * @param modifiers what else two equal functions must share, such as {@code async}
   */
  record Lambda(Set<String> modifiers, List<Code> parameters, List<Code> body) implements Code {}

  /** Any other syntax: a kind that the frontend names (operator included), and its operands. */
  record Syntax(String kind, List<Code> parts) implements Code {}
}
