package dev.cukecheck.analyzer.frontend.dotnet.glue;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.group;
import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Code.Control;
import dev.cukecheck.analyzer.suite.Code.Literal;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Lowers one method. */
final class Lowering {
  private static final Set<String> PUNCTUATION = Set.of("(", ")", "{", "}", ",", ";", ".");
  private static final Set<String> EXPECTED_FIRST =
      Set.of("AreEqual", "AreNotEqual", "AreSame", "Equal", "NotEqual", "Same", "Contains");

  private final Located method;
  private final Set<String> assertionClasses;
  private final CodeBuilder builder = new CodeBuilder(this::lower);

  Lowering(Located method, Set<String> assertionClasses) {
    this.method = method;
    this.assertionClasses = assertionClasses;
  }

  Code.Lambda function(SyntaxNode node) {
    return builder.inBlock(
        () -> {
          var parameters = new ArrayList<Code>();
          if (node.child("implicit_parameter") != null) {
            parameters.add(builder.declare(node.textOf("parameters")));
          }
          for (SyntaxNode parameter : node.childrenOf("parameters")) {
            Code local =
                builder.declare(
                    parameter.is("parameter") ? parameter.textOf("name") : parameter.text());
            // The type decides how the runner converts the argument.
            parameters.add(
                parameter.field("type") == null
                    ? local
                    : syntax("typed", local, syntax(parameter.textOf("type"))));
          }
          SyntaxNode body = node.field("body");
          List<Code> statements =
              body != null && (body.is("block") || body.is("arrow_expression_clause"))
                  ? builder.all(body.children())
                  : List.of(builder.of(body));
          return new Code.Lambda(
              method.at(node).has("async") ? Set.of("async") : Set.of(), parameters, statements);
        });
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "string_literal",
          "verbatim_string_literal",
          "raw_string_literal",
          "character_literal",
          "string_content" ->
          new Literal(
              Literal.Type.STRING,
              node.is("string_content")
                  ? node.text().replace("\r\n", "\n")
                  : method.at(node).text().display());
      case "integer_literal", "real_literal" -> new Literal(Literal.Type.NUMBER, node.text());
      case "boolean_literal", "null_literal" -> new Literal(Literal.Type.OTHER, node.text());
      case "identifier" ->
          Objects.requireNonNullElseGet(builder.find(node.text()), () -> outer(node));
      case "this", "base" -> new Code.Name(node.text(), method.owner().fullName());
      case "member_access_expression" -> member(node);
      case "invocation_expression" -> call(node);
      case "object_creation_expression" -> creation(node);
      case "await_expression" -> new Code.Syntax("await", builder.all(node.children()));
      case "lambda_expression", "local_function_statement" -> function(node);
      case "parenthesized_expression", "expression_statement", "argument" ->
          node.child(":") == null && node.child("out") == null
              ? builder.of(node.firstChild())
              : other(node);
      case "variable_declarator",
          "declaration_expression",
          "declaration_pattern",
          "catch_declaration",
          "from_clause" ->
          declaration(node, "name");
      case "block" -> group("block", builder.inBlock(() -> builder.all(node.children())));
      case "if_statement", "conditional_expression" -> control(Control.Kind.IF, node);
      case "switch_statement", "switch_expression" -> control(Control.Kind.SWITCH, node);
      case "return_statement" -> control(Control.Kind.RETURN, node);
      case "throw_statement", "throw_expression" -> control(Control.Kind.THROW, node);
      case "for_statement", "foreach_statement", "while_statement", "do_statement" ->
          builder.inBlock(() -> new Control(Control.Kind.LOOP, List.of(declaration(node, "left"))));
      default -> other(node);
    };
  }

  /** A constant is its value, and any other member belongs to the class that declares it. */
  private Code outer(SyntaxNode name) {
    Located use = method.at(name);
    Located member = use.referent().orElse(null);
    if (member == null) {
      return new Code.Name(name.text(), use.resolve().map(CSharpType::fullName).orElse(""));
    }
    PartialText value = member.has("const") ? use.text() : PartialText.UNKNOWN;
    return value.isKnown()
        ? new Literal(
            member.node().text().contains("string") ? Literal.Type.STRING : Literal.Type.NUMBER,
            value.display())
        : new Code.Name(name.text(), member.owner().fullName());
  }

  private Code member(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    return node.textOf("expression").equals("this") && name != null
        ? outer(name)
        : new Code.Member(builder.of(node.field("expression")), node.textOf("name"));
  }

  private Code creation(SyntaxNode node) {
    var arguments = new ArrayList<>(builder.all(node.childrenOf("arguments")));
    arguments.addAll(builder.all(node.fields("initializer")));
    return new Code.Call(syntax("new", builder.of(node.field("type"))), arguments);
  }

  private Code call(SyntaxNode node) {
    Code callee = builder.of(node.field("function"));
    var arguments = new ArrayList<>(builder.all(node.childrenOf("arguments")));
    if (callee instanceof Code.Member(Code object, String name)) {
      if (object instanceof Code.Assertion start) {
        return CodeBuilder.extend(start, List.of(name), arguments);
      }
      if (name.matches("Should(?:$|Be|Not|Contain|Have|StartWith|EndWith|Match|Equal).*")) {
        return new Code.Assertion(object, List.of(name), arguments);
      }
      if (object instanceof Code.Name(String type, String _)
          && assertionClasses.contains(type)
          && !arguments.isEmpty()
          && !name.matches("Fail|Ignore|Inconclusive")) {
        Code subject =
            arguments.remove(EXPECTED_FIRST.contains(name) && arguments.size() > 1 ? 1 : 0);
        return new Code.Assertion(subject, List.of(type, name), arguments);
      }
    }
    return new Code.Call(callee, arguments);
  }

  private Code declaration(SyntaxNode node, String field) {
    node.fields(field).forEach(name -> builder.declare(name.text()));
    return other(node);
  }

  private Code control(Control.Kind kind, SyntaxNode node) {
    return new Control(kind, builder.all(operands(node)));
  }

  private Code other(SyntaxNode node) {
    return node.children().isEmpty()
        ? syntax(node.text())
        : builder.construct(node, part -> PUNCTUATION.contains(part.type()), node.children());
  }

  /** The grammar takes {@code this} for a keyword. */
  private static List<SyntaxNode> operands(SyntaxNode node) {
    return node.allChildren().stream().filter(part -> part.isNamed() || part.is("this")).toList();
  }
}
