package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaLiterals;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Evaluates the expressions of one frame. */
record Expressions(Evaluator evaluator, Frame frame) {

  Value evaluate(SyntaxNode node) {
    return switch (node.type()) {
      case "string_literal", "character_literal" ->
          JavaLiterals.text(node.text()).map(Expressions::legible).orElse(Value.unknown());
      case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal" ->
          JavaLiterals.integer(node.text()).<Value>map(Value.Int::new).orElse(Value.unknown());
      case "true", "false" -> new Value.Bool(node.is("true"));
      case "this", "super" -> frame.self();
      case "identifier" -> name(node.text()).orElseGet(() -> type(node));
      case "field_access" -> field(node);
      case "class_literal" -> type(node.children().getFirst());
      case "parenthesized_expression" -> of(node.children().getFirst());
      case "named_argument", "array_creation_expression" -> of(node.field("value"));
      case "cast_expression" ->
          node.textOf("type").equals("char") ? Value.unknown() : of(node.field("value"));
      case "array_initializer", "element_value_array_initializer" ->
          new Value.Items(all(node.children()));
      case "array_access" -> Containers.item(of(node.field("array")), of(node.field("index")));
      case "binary_expression" ->
          node.textOf("right").equals("null")
              ? comparedWithNull(node)
              : combine(of(node.field("left")), node.textOf("operator"), of(node.field("right")));
      case "unary_expression" -> unary(node.textOf("operator"), of(node.field("operand")));
      case "ternary_expression" ->
          of(node.field("condition")) instanceof Value.Bool(boolean holds)
              ? of(node.field(holds ? "consequence" : "alternative"))
              : Value.unknown();
      case "assignment_expression" -> assignment(node);
      case "update_expression" -> update(node);
      case "lambda_expression", "method_reference" -> new Value.Function(node, frame);
      case "method_invocation" -> new Invocations(evaluator).call(node, frame);
      case "object_creation_expression" -> new Construction(evaluator).create(node, frame);
      default -> Value.unknown();
    };
  }

  private Value of(@Nullable SyntaxNode node) {
    return evaluator.evaluate(node, frame);
  }

  /** The call that a node makes, with its arguments evaluated. */
  Call call(SyntaxNode node, String name) {
    return new Call(node, frame, name, all(node.childrenOf("arguments")));
  }

  private List<Value> all(List<SyntaxNode> nodes) {
    return nodes.stream().map(this::of).toList();
  }

  private Optional<Value> name(String name) {
    return frame
        .variable(name)
        .or(() -> frame.owner().visibleField(name).map(f -> evaluator.read(f, frame.self())));
  }

  private Value type(SyntaxNode name) {
    Optional<JavaClass> type = frame.owner().resolveInBody(Nodes.dotted(name));
    return type.isPresent() ? new Value.Type(type.get()) : Value.unknown();
  }

  private Value field(SyntaxNode node) {
    String name = node.textOf("field");
    Value object = of(node.field("object"));
    return switch (object) {
      case Value.Items items ->
          name.equals("length") || name.equals("size") ? Containers.size(items) : Value.unknown();
      case Value.Type type
          when frame.isKotlin()
              && name.equals("entries")
              && type.type().node().is("enum_declaration") ->
          new Library(evaluator).constantsOf(type.type());
      case Value.Instance instance when instance.fields.containsKey(name) ->
          instance.fields.getOrDefault(name, Value.unknown());
      default ->
          Invocations.classOf(object)
              .flatMap(type -> type.field(name))
              .map(field -> evaluator.read(field, object))
              .or(
                  () ->
                      Optional.ofNullable(
                          frame.isKotlin() ? KotlinLibrary.property(object, name) : null))
              .orElseGet(() -> type(node));
    };
  }

  private Value comparedWithNull(SyntaxNode node) {
    Value left = of(node.field("left"));
    String operator = node.textOf("operator");
    return left instanceof Value.Unknown || operator.equals("+")
        ? combine(left, operator, Value.unknown())
        : new Value.Bool(operator.equals("!="));
  }

  private Value assignment(SyntaxNode node) {
    String operator = node.textOf("operator").replaceFirst("=$", "");
    SyntaxNode target = node.field("left");
    Value value = of(node.field("right"));
    return assign(target, operator.isEmpty() ? value : combine(of(target), operator, value));
  }

  private Value update(SyntaxNode node) {
    SyntaxNode target = node.children().getFirst();
    Value before = of(target);
    Value after =
        assign(target, combine(before, node.child("++") == null ? "-" : "+", new Value.Int(1)));
    return target.start() == node.start() ? before : after;
  }

  private Value assign(@Nullable SyntaxNode target, Value value) {
    Value stored = evaluator.isCertain() ? value : Value.unknown();
    if (target == null) {
      return stored;
    }
    if (target.is("field_access")) {
      Value object = of(target.field("object"));
      Invocations.classOf(object)
          .flatMap(type -> type.field(target.textOf("field")))
          .ifPresent(field -> evaluator.write(field, object, stored));
    } else if (target.is("array_access")) {
      Containers.forget(of(target.field("array")));
    } else if (!frame.assign(target.text(), stored)) {
      frame
          .owner()
          .visibleField(target.text())
          .ifPresent(field -> evaluator.write(field, frame.self(), stored));
    }
    return stored;
  }

  /** A character that was not saved as UTF-8 could be any. */
  private static Value legible(String text) {
    return new Value.Text(new PartialText(List.of(text.split(JavaLiterals.UNDECODED + "++", -1))));
  }

  private static Value unary(String operator, Value operand) {
    return switch (operand) {
      case Value.Bool(boolean value) when operator.equals("!") -> new Value.Bool(!value);
      case Value.Int(long value) when operator.equals("-") -> new Value.Int(-value);
      default -> Value.unknown();
    };
  }

  private Value combine(Value left, String operator, Value right) {
    if (left instanceof Value.Int(long a) && right instanceof Value.Int(long b)) {
      return arithmetic(a, operator, b);
    }
    if (left instanceof Value.Bool(boolean a) && right instanceof Value.Bool(boolean b)) {
      return switch (operator) {
        case "&&" -> new Value.Bool(a && b);
        case "||" -> new Value.Bool(a || b);
        default -> Value.unknown();
      };
    }
    boolean joins = left instanceof Value.Text || right instanceof Value.Text;
    return joins && operator.equals("+")
        ? new Strings(evaluator).concat(left, right)
        : Value.unknown();
  }

  private static Value arithmetic(long a, String operator, long b) {
    return switch (operator) {
      case "+" -> new Value.Int(a + b);
      case "-" -> new Value.Int(a - b);
      case "*" -> new Value.Int(a * b);
      case "/" -> b == 0 ? Value.unknown() : new Value.Int(a / b);
      case "<" -> new Value.Bool(a < b);
      case "<=" -> new Value.Bool(a <= b);
      case ">" -> new Value.Bool(a > b);
      case ">=" -> new Value.Bool(a >= b);
      case "==" -> new Value.Bool(a == b);
      case "!=" -> new Value.Bool(a != b);
      default -> Value.unknown();
    };
  }
}
