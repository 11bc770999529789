package dev.cukecheck.analyzer.frontend.jvm.java.handler;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.group;
import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaLiterals;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Code.Control;
import dev.cukecheck.analyzer.suite.Code.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Lowers one method or lambda. */
final class Lowering {
  private static final Set<String> PUNCTUATION = Set.of("(", ")", "{", "}", ",", ";", ".");

  private final OuterNames names;
  private final Assertions assertions;
  private final CodeBuilder builder = new CodeBuilder(this::lower);

  Lowering(OuterNames names, Assertions assertions) {
    this.names = names;
    this.assertions = assertions;
  }

  Code.Lambda function(SyntaxNode node) {
    return builder.inBlock(
        () -> {
          List<Code> parameters = Nodes.parameters(node).stream().map(this::parameter).toList();
          SyntaxNode body = node.field("body");
          List<Code> statements =
              body != null && body.is("block")
                  ? builder.all(body.children())
                  : List.of(builder.of(body));
          return new Code.Lambda(modifiers(node), parameters, statements);
        });
  }

  /** An annotation that is not Cucumber's, such as {@code @Transactional}, may change behaviour. */
  private Set<String> modifiers(SyntaxNode function) {
    var modifiers = new TreeSet<String>();
    for (Annotation annotation : Annotation.on(function, names.frame().owner())) {
      if (annotation.meanings().stream().noneMatch(name -> name.matches("(io\\.)?cucumber\\..*"))) {
        modifiers.add(annotation.node().text());
      }
    }
    modifiers.removeIf(name -> name.matches("(?s)@(Override|Deprecated|SuppressWarnings)\\b.*"));
    return modifiers;
  }

  /** A parameter's type and annotations decide how Cucumber converts its argument. */
  private Code parameter(SyntaxNode node) {
    Code local = builder.declare(Nodes.parameterName(node));
    SyntaxNode type = node.field("type");
    if (type == null) {
      return local;
    }
    var parts = new ArrayList<>(List.of(local, lower(type)));
    Annotation.on(node, names.frame().owner()).forEach(a -> parts.add(syntax(a.node().text())));
    return new Code.Syntax("typed", parts);
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "string_literal", "character_literal" ->
          new Literal(Literal.Type.STRING, JavaLiterals.text(node.text()).orElse(node.text()));
      case "decimal_integer_literal",
          "hex_integer_literal",
          "octal_integer_literal",
          "binary_integer_literal",
          "decimal_floating_point_literal" ->
          new Literal(
              Literal.Type.NUMBER,
              JavaLiterals.integer(node.text()).map(String::valueOf).orElse(node.text()));
      case "true", "false", "null_literal" -> new Literal(Literal.Type.OTHER, node.text());
      case "identifier" ->
          Objects.requireNonNullElseGet(
              builder.find(node.text()), () -> names.variable(node.text()));
      case "type_identifier", "scoped_type_identifier" -> names.type(Nodes.dotted(node));
      case "this" -> names.self();
      case "super" -> new Code.Member(names.self(), "super");
      case "field_access" -> field(node);
      case "method_invocation" ->
          assertions.lower(node, names, this::lower).orElseGet(() -> call(node));
      case "method_reference" ->
          new Code.Member(lower(node.children().getFirst()), node.allChildren().getLast().text());
      case "object_creation_expression" -> creation(node);
      case "lambda_expression", "method_declaration" -> function(node);
      case "parenthesized_expression", "expression_statement" -> lower(node.children().getFirst());
      case "variable_declarator", "resource", "catch_formal_parameter", "instanceof_expression" ->
          declaration(node);
      case "local_variable_declaration" ->
          new Code.Syntax("declare", builder.all(withoutModifiers(node)));
      case "block" -> group("block", builder.inBlock(() -> builder.all(node.children())));
      case "catch_clause", "try_with_resources_statement" -> builder.inBlock(() -> other(node));
      case "if_statement", "ternary_expression" -> builder.control(Control.Kind.IF, node);
      case "switch_expression" -> builder.control(Control.Kind.SWITCH, node);
      case "return_statement" -> builder.control(Control.Kind.RETURN, node);
      case "throw_statement" -> builder.control(Control.Kind.THROW, node);
      case "for_statement", "enhanced_for_statement", "while_statement", "do_statement" ->
          builder.inBlock(() -> new Control(Control.Kind.LOOP, List.of(declaration(node))));
      default -> other(node);
    };
  }

  private Code field(SyntaxNode node) {
    SyntaxNode object = node.children().getFirst();
    String name = node.textOf("field");
    if (object.is("this")) {
      return names.member(name);
    }
    Code owner = lower(object);
    return isClass(owner)
        ? names.staticField(Nodes.dotted(object), name).orElse(new Code.Member(owner, name))
        : new Code.Member(owner, name);
  }

  private Code call(SyntaxNode node) {
    SyntaxNode object = node.field("object");
    String name = node.textOf("name");
    Code callee =
        object == null || object.is("this")
            ? names.method(name)
            : new Code.Member(lower(object), name);
    var arguments = new ArrayList<>(node.childrenOf("arguments"));
    arguments.addAll(node.fields("type_arguments"));
    return new Code.Call(callee, builder.all(arguments));
  }

  private Code creation(SyntaxNode node) {
    Code callee = syntax("new", builder.of(node.field("type")));
    var arguments = new ArrayList<>(builder.all(node.childrenOf("arguments")));
    SyntaxNode body = node.child("class_body");
    if (body != null) {
      arguments.add(builder.inBlock(() -> other(body)));
    }
    return new Code.Call(callee, arguments);
  }

  private Code declaration(SyntaxNode node) {
    node.fields("name").forEach(name -> builder.declare(name.text()));
    return other(node);
  }

  /** The keywords and operators of a construct are its kind, and a leading one is told apart. */
  private Code other(SyntaxNode node) {
    return node.children().isEmpty()
        ? syntax(node.text())
        : builder.construct(
            node, part -> PUNCTUATION.contains(part.type()), withoutModifiers(node));
  }

  private static List<SyntaxNode> withoutModifiers(SyntaxNode node) {
    return node.children().stream().filter(child -> !child.is("modifiers")).toList();
  }

  private static boolean isClass(Code code) {
    return code instanceof Code.Name name && Character.isUpperCase(name.name().charAt(0));
  }
}
