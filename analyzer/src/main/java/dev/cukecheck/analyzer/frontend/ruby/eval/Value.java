package dev.cukecheck.analyzer.frontend.ruby.eval;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import java.util.List;
import java.util.Optional;

/** What is known of the value of a Ruby expression. */
public sealed interface Value
    permits Value.Special,
        Value.Symbol,
        Value.Int,
        Value.Regexp,
        Value.Pathname,
        Value.External,
        Value.BoundMethod,
        Value.Either,
        Text,
        RubyArray,
        RubyHash,
        RubyObject,
        Closure {
  /** The most alternatives that a value keeps apart. */
  int MAX_OPTIONS = 32;

  static Special of(boolean truth) {
    return truth ? Special.TRUE : Special.FALSE;
  }

  /** One of several values. */
  static Value either(List<? extends Value> values) {
    List<Value> options =
        values.stream().flatMap(value -> value.options().stream()).distinct().toList();
    if (options.isEmpty() || options.size() > MAX_OPTIONS) {
      return Special.UNKNOWN;
    }
    return options.size() == 1 ? options.getFirst() : new Either(options);
  }

  /** The values that this might be. */
  default List<Value> options() {
    return this instanceof Either either ? either.alternatives() : List.of(this);
  }

  /** The items, if this is an array whose items are known. */
  default Optional<List<Value>> items() {
    return Optional.empty();
  }

  /** The arguments that this gives when it is spread over several names. */
  default Arguments spread() {
    return items()
        .map(items -> new Arguments(items, false))
        .orElseGet(() -> isPlain() || this instanceof Regexp ? Arguments.of(this) : Arguments.ANY);
  }

  /** How a condition on this value turns out: {@code TRUE}, {@code FALSE} or {@code UNKNOWN}. */
  default Special truth() {
    return switch (this) {
      case Special.NIL, Special.FALSE -> Special.FALSE;
      case Special.UNKNOWN -> Special.UNKNOWN;
      case External _, Either _ -> Special.UNKNOWN;
      // A lone hole may be a group that took no part in the match.
      case Text(String text) when text.length() == 1 && !Holes.isKnown(text) -> Special.UNKNOWN;
      default -> Special.TRUE;
    };
  }

  /** Whether {@code equals} says what Ruby's {@code ==} does. */
  default boolean isPlain() {
    return switch (this) {
      case Special.NIL, Special.TRUE, Special.FALSE -> true;
      case Int _ -> true;
      case Text _, Symbol _ -> Holes.isKnown(spelling());
      default -> false;
    };
  }

  /** What {@code to_s} gives, with {@link Holes}. */
  default String spelling() {
    return switch (this) {
      case Text(String text) -> text;
      case Symbol(String name) -> name;
      case Pathname(String path) -> path;
      case Int(long number) -> Long.toString(number);
      case Regexp regexp -> regexp.embedded();
      case Special.NIL -> "";
      case Special.TRUE -> "true";
      case Special.FALSE -> "false";
      default -> Holes.ANYTHING;
    };
  }

  /** The values without parts. */
  enum Special implements Value {
    UNKNOWN,
    NIL,
    TRUE,
    FALSE,
    /** A value that is neither text nor code, such as a float. */
    OTHER
  }

  /** A symbol, whose name may have holes. */
  record Symbol(String name) implements Value {}

  /** An integer. */
  record Int(long number) implements Value {}

  /** A regex, whose source may have holes. */
  record Regexp(String source, String flags) implements Value {
    /** The group that stands for this regex inside another. */
    String embedded() {
      var on = new StringBuilder();
      var off = new StringBuilder();
      for (char flag : "mix".toCharArray()) {
        (flags.indexOf(flag) >= 0 ? on : off).append(flag);
      }
      return "(?" + on + (off.isEmpty() ? "" : "-" + off) + ":" + source + ")";
    }
  }

  /** A {@code Pathname}, whose path may have holes. */
  record Pathname(String path) implements Value {}

  /** A constant or global that no evaluated code has set, by its whole name. */
  record External(String name) implements Value {}

  /** What {@code method(:name)} gives. */
  record BoundMethod(Value receiver, String name) implements Value {}

  /** One of several values, chosen at run time. */
  record Either(List<Value> alternatives) implements Value {}
}
