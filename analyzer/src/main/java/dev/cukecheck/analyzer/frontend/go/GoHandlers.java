package dev.cukecheck.analyzer.frontend.go;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.group;
import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.go.eval.Environment;
import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.source.GoLiterals;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Code.Control;
import dev.cukecheck.analyzer.suite.Code.Literal;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lowers one function, method or closure. */
final class GoHandlers {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("nil", "ErrPending", "ErrSkip"),
          Set.of("println", "printf", "print", "log", "logf", "errorf", "new"),
          Set.of("skip", "skipnow"));
  private static final Set<String> PUNCTUATION = Set.of("(", ")", "{", "}", ",", ";", "\n");

  private final Interpreter go;
  private final Environment scope;
  private final String receiver;
  private final CodeBuilder builder = new CodeBuilder(this::lower);

  private GoHandlers(Interpreter go, Environment scope, String receiver) {
    this.go = go;
    this.scope = scope;
    this.receiver = receiver;
  }

  /**
   * The handler, where it can be compared.
   *
   * @param receiver how the object that a method is bound to was written
   */
  static Optional<Handler> of(Value.Func function, String receiver, Interpreter go) {
    SyntaxNode node = function.node();
    return CodeBuilder.isWhole(node)
        ? go.run(() -> new GoHandlers(go, function.scope(), receiver).function(node))
            .map(code -> new Handler(node.span(), node.text(), code, STUB_WORDS))
        : Optional.empty();
  }

  private Code.Lambda function(SyntaxNode node) {
    return builder.inBlock(
        () -> {
          for (Nodes.Parameter self : Nodes.parameters(node, "receiver")) {
            builder.alias(
                self.name(),
                new Code.Name(Nodes.typeName(self.type()), scope.origin() + " " + receiver));
          }
          // A parameter's type decides how godog converts its argument.
          var parameters = new ArrayList<Code>();
          for (Nodes.Parameter one : Nodes.parameters(node, "parameters")) {
            Code local = one.name().equals("_") ? builder.unnamed() : builder.declare(one.name());
            parameters.add(syntax("typed", local, builder.of(one.type())));
          }
          Nodes.parameters(node, "result").stream()
              .map(Nodes.Parameter::name)
              .filter(name -> !name.equals("_"))
              .forEach(builder::declare);
          return new Code.Lambda(
              Set.of(), parameters, builder.all(Nodes.statements(node.field("body"))));
        });
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "raw_string_literal", "interpreted_string_literal" ->
          new Literal(Literal.Type.STRING, GoLiterals.text(node.text()));
      case "int_literal", "float_literal" -> new Literal(Literal.Type.NUMBER, node.text());
      case "true", "false", "nil" -> new Literal(Literal.Type.OTHER, node.text());
      case "identifier", "type_identifier", "package_identifier" -> name(node.text());
      case "selector_expression", "qualified_type" ->
          member(builder.of(node.firstChild()), node.children().getLast().text());
      case "call_expression" -> call(node);
      case "func_literal" -> function(node);
      case "parenthesized_expression", "expression_statement", "literal_element" ->
          builder.of(node.firstChild());
      case "expression_list" -> group("list", builder.all(node.children()));
      case "block" -> group("block", builder.inBlock(() -> builder.all(Nodes.statements(node))));
      case "short_var_declaration", "range_clause", "var_spec", "const_spec" -> declaration(node);
      case "if_statement" -> control(Control.Kind.IF, node);
      case "for_statement" -> control(Control.Kind.LOOP, node);
      case "expression_switch_statement", "type_switch_statement", "select_statement" ->
          control(Control.Kind.SWITCH, node);
      case "return_statement" -> result(node);
      default ->
          node.children().isEmpty()
              ? syntax(node.text())
              : builder.construct(node, part -> PUNCTUATION.contains(part.type()), node.children());
    };
  }

  private Code name(String name) {
    Code local = builder.find(name);
    if (local != null) {
      return local;
    }
    Environment block = scope.declaring(name);
    if (block != null) {
      return new Code.Name(name, block.origin());
    }
    return switch (go.constant(name, scope)) {
      case Value.Imported imported -> new Code.Name(name, imported.path());
      case Value.Text text when text.isKnown() -> new Literal(Literal.Type.STRING, text.marked());
      case Value.Int number -> new Literal(Literal.Type.NUMBER, number.marked());
      default -> new Code.Name(name, scope.file().folder());
    };
  }

  private static Code member(Code object, String name) {
    return object instanceof Code.Name(String _, String path)
            && path.endsWith("/godog")
            && STUB_WORDS.nothing().contains(name)
        ? new Literal(Literal.Type.OTHER, name)
        : new Code.Member(object, name);
  }

  private Code call(SyntaxNode node) {
    Code callee = builder.of(node.field("function"));
    List<Code> arguments = builder.all(node.childrenOf("arguments"));
    if (node.textOf("function").equals("panic")) {
      return new Control(Control.Kind.THROW, arguments);
    }
    // testify takes the test, then what is expected, if anything, and then the subject.
    if (callee instanceof Code.Member(Code.Name(String _, String path), String check)
        && path.contains("/testify/")
        && arguments.size() > 1) {
      var expected = new ArrayList<>(arguments.subList(1, arguments.size()));
      Code subject =
          expected.remove(check.matches("(Not)?Equal(Values)?f?") && expected.size() > 1 ? 1 : 0);
      return new Code.Assertion(subject, List.of(check), List.copyOf(expected));
    }
    return new Code.Call(callee, arguments);
  }

  /** The values are lowered before the names, which they can't see yet. */
  private Code declaration(SyntaxNode node) {
    boolean isSpec = node.type().endsWith("_spec");
    Code values = builder.of(node.field(isSpec ? "value" : "right"));
    List<SyntaxNode> names = isSpec ? node.fields("name") : node.childrenOf("left");
    if (node.child("=") == null || isSpec) {
      names.forEach(name -> builder.declare(name.text()));
    }
    return syntax(
        "declare", group("list", builder.all(names)), builder.of(node.field("type")), values);
  }

  private Code control(Control.Kind kind, SyntaxNode node) {
    return builder.inBlock(() -> builder.control(kind, node));
  }

  /** To hand the context back says nothing, so a stub that does is still one. */
  private Code result(SyntaxNode node) {
    SyntaxNode list = node.firstChild();
    List<Code> results = list == null ? List.of() : builder.all(list.children());
    boolean onlyContext =
        results.size() == 2
            && results.getFirst().equals(new Code.Local(0))
            && results.getLast() instanceof Literal;
    return new Control(Control.Kind.RETURN, onlyContext ? List.of(results.getLast()) : results);
  }
}
