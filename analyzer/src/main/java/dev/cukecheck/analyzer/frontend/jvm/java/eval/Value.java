package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an expression is known to be without running it. */
public sealed interface Value {

  /** What the value adds to a string. */
  default PartialText asText() {
    return switch (this) {
      case Text(PartialText text) -> text;
      case Builder builder -> builder.text;
      case Int(long value) -> PartialText.of(Long.toString(value));
      case Bool(boolean value) -> PartialText.of(Boolean.toString(value));
      case Instance constant when constant.type.methods("toString").isEmpty() ->
          constant.constantName;
      default -> PartialText.UNKNOWN;
    };
  }

  /** The texts of the items of an array or collection; of any other value alone. */
  default List<PartialText> asTexts() {
    return (this instanceof Items items ? items.members : List.of(this))
        .stream().map(Value::asText).toList();
  }

  default boolean isTrue() {
    return this instanceof Bool(boolean value) && value;
  }

  static Value unknown() {
    return new Unknown();
  }

  static Value of(String text) {
    return new Text(PartialText.of(text));
  }

  /** Anything at all. */
  record Unknown() implements Value {}

  /** A string or a character. */
  record Text(PartialText text) implements Value {}

  /** An integer of any width. */
  record Int(long value) implements Value {}

  /** A boolean. */
  record Bool(boolean value) implements Value {}

  /** A class under the root, as the owner of static members or in a class literal. */
  record Type(JavaClass type) implements Value {}

  /** An object from a library, by the simple name of its class or factory method. */
  record Foreign(String name, List<Value> arguments) implements Value {}

  /** An entry of a map, or a pair. */
  record Entry(Value key, Value value) implements Value {}

  /** A lambda or a method reference, with the variables around it. */
  record Function(SyntaxNode node, Frame frame) implements Value {
    /** The one method that a reference such as {@code this::pay} can mean. */
    public Optional<Member> referencedMethod() {
      List<Member> methods =
          node.is("method_reference") && node.children().getFirst().is("this")
              ? frame.owner().methods(node.allChildren().getLast().text())
              : List.of();
      return methods.size() == 1 ? Optional.of(methods.getFirst()) : Optional.empty();
    }
  }

  /** An array, collection or stream. An unknown item stands for any number of them. */
  final class Items implements Value {
    final List<Value> members;

    Items(List<? extends Value> members) {
      this.members = new ArrayList<>(members);
    }

    static Items distinct(List<Value> members) {
      return new Items(members.stream().distinct().toList());
    }
  }

  /** A {@code StringBuilder} or {@code StringBuffer}. */
  final class Builder implements Value {
    PartialText text;

    Builder(PartialText text) {
      this.text = text;
    }
  }

  /** An object of a class under the root. */
  final class Instance implements Value {
    final JavaClass type;

    /** The name of an enum constant; unknown for any other object. */
    final PartialText constantName;

    final Map<String, Value> fields = new HashMap<>();

    Instance(JavaClass type, PartialText constantName) {
      this.type = type;
      this.constantName = constantName;
    }
  }
}
