package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.CompilerHelpers;
import dev.cukecheck.analyzer.frontend.js.syntax.JsLiterals;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Hoists and runs declarations, and the other statements that never jump. */
final class Declarations {
  private static final Set<String> HOLDS_STATEMENTS =
      Set.of(
          "program",
          "statement_block",
          "else_clause",
          "switch_body",
          "switch_case",
          "switch_default",
          "catch_clause",
          "finally_clause");

  private final Interpreter interpreter;
  private final Flow flow;

  Declarations(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow();
  }

  /** Declares the {@code var}s of a function or module, however deep in its blocks. */
  void hoistVars(SyntaxNode body, Environment environment) {
    body.descend(
        node -> {
          if (node.is("variable_declaration")) {
            Nodes.declaredNames(node).stream()
                .filter(name -> !environment.declares(name))
                .forEach(name -> environment.declare(name, UNDEFINED, false));
          }
          return node.type().endsWith("_statement") || HOLDS_STATEMENTS.contains(node.type());
        });
  }

  /** Declares a block's functions, and reserves its other names so that they shadow outer ones. */
  void hoist(List<SyntaxNode> statements, Environment environment) {
    for (SyntaxNode statement : statements) {
      SyntaxNode declaration =
          Objects.requireNonNullElse(statement.field("declaration"), statement);
      for (String name :
          declaration.is("variable_declaration")
              ? List.<String>of()
              : Nodes.declaredNames(declaration)) {
        if (declaration.type().endsWith("function_declaration")) {
          environment.declare(
              name,
              CompilerHelpers.named(name)
                  .orElseGet(() -> interpreter.closure(declaration, environment)),
              false);
        } else if (!environment.declares(name)) {
          environment.declare(name, ANY, false);
        }
      }
    }
  }

  void run(SyntaxNode statement, Environment environment) {
    switch (statement.type()) {
      case "expression_statement" ->
          statement.children().forEach(each -> forEffect(each, environment));
      case "lexical_declaration", "variable_declaration", "using_declaration" ->
          variables(statement, environment);
      case "class_declaration", "abstract_class_declaration" ->
          environment.declare(
              Nodes.name(statement, "name"),
              interpreter.classes.define(statement, List.of(), environment),
              false);
      case "enum_declaration" -> enumeration(statement, environment);
      case "internal_module", "module" -> namespace(statement, environment);
      case "import_alias" -> alias(statement, environment);
      case "export_statement" -> export(statement, environment);
      case String type when type.endsWith("_expression") -> forEffect(statement, environment);
      default -> {}
    }
  }

  /** Makes unknown all that a statement, which was not run to its end, could have changed. */
  void forgetAllMentioned(SyntaxNode statement, Environment environment) {
    Set<SyntaxNode> seen = new HashSet<>();
    var open = new ArrayDeque<>(List.of(Map.entry(statement, environment)));
    while (!open.isEmpty()) {
      Map.Entry<SyntaxNode, Environment> code = open.pop();
      code.getKey()
          .descend(
              node -> {
                Variable binding = node.is("identifier") ? code.getValue().find(node.text()) : null;
                if (binding != null) {
                  switch (binding.peek()) {
                    case Closure function when seen.add(function.node()) ->
                        open.add(Map.entry(function.node(), function.environment()));
                    case JsObject object -> object.forget(flow);
                    case Value value when !binding.isConstant() && !value.isFunction() ->
                        binding.assign(ANY, flow);
                    default -> {}
                  }
                }
                return true;
              });
    }
  }

  private void forEffect(SyntaxNode expression, Environment environment) {
    if (expression.is("internal_module")) {
      namespace(expression, environment);
    } else {
      interpreter.markStatement(Nodes.unwrap(expression));
      interpreter.evaluate(expression, environment);
    }
  }

  private void variables(SyntaxNode statement, Environment environment) {
    boolean hoisted = statement.is("variable_declaration");
    Targets.Mode mode =
        hoisted
            ? Targets.Mode.ASSIGN
            : statement.child("let") != null ? Targets.Mode.DECLARE : Targets.Mode.CONSTANT;
    for (SyntaxNode declarator : statement.children()) {
      SyntaxNode initial = declarator.field("value");
      if (initial != null) {
        Value value =
            CompilerHelpers.named(Nodes.name(declarator, "name"))
                .or(() -> deferredRequire(initial, environment))
                .orElseGet(() -> interpreter.evaluate(initial, environment));
        interpreter.targets.bind(declarator.field("name"), value, mode, environment);
      } else if (!hoisted) {
        interpreter.targets.bind(declarator.field("name"), UNDEFINED, mode, environment);
      }
    }
  }

  private Optional<Value> deferredRequire(SyntaxNode initial, Environment environment) {
    List<SyntaxNode> arguments = initial.childrenOf("arguments");
    boolean requires =
        Nodes.name(initial, "function").equals("require")
            && environment.valueOf("require") instanceof Value.Native
            && arguments.size() == 1
            && arguments.getFirst().is("string");
    return requires
        ? interpreter.modules.deferred(JsLiterals.string(arguments.getFirst()), initial)
        : Optional.empty();
  }

  private void export(SyntaxNode statement, Environment environment) {
    SyntaxNode declaration = statement.field("declaration");
    if (declaration != null && declaration.type().endsWith("class_declaration")) {
      environment.declare(
          Nodes.name(declaration, "name"),
          interpreter.classes.define(declaration, statement.fields("decorator"), environment),
          false);
    } else if (declaration != null) {
      run(declaration, environment);
    } else if (statement.child("=") != null
        && environment.valueOf("module") instanceof JsObject module) {
      module.set("exports", interpreter.evaluate(statement.firstChild(), environment), flow);
    } else if (statement.field("value") != null
        && environment.valueOf("this") instanceof JsObject exports) {
      exports.set("default", interpreter.evaluate(statement.field("value"), environment), flow);
    }
  }

  private void enumeration(SyntaxNode statement, Environment environment) {
    JsObject members = declareMerged(statement, environment);
    Environment scope = environment.inner();
    Value next = new Value.Num(0);
    for (SyntaxNode member : statement.childrenOf("body")) {
      boolean assigned = member.is("enum_assignment");
      String name = assigned ? Nodes.name(member, "name") : JsLiterals.string(member);
      Value value = assigned ? interpreter.evaluate(member.field("value"), scope) : next;
      members.define(name, value);
      scope.declare(name, value, true);
      if (value instanceof Value.Num(double number)) {
        Text.known(value).ifPresent(key -> members.define(key, Text.of(name)));
        next = new Value.Num(number + 1);
      } else {
        next = ANY;
      }
    }
  }

  private void namespace(SyntaxNode statement, Environment environment) {
    JsObject members = declareMerged(statement, environment);
    Environment scope = environment.inner();
    List<SyntaxNode> body = statement.childrenOf("body");
    body.stream()
        .filter(each -> each.is("export_statement"))
        .flatMap(each -> Nodes.declaredNames(each).stream())
        .forEach(
            member ->
                members.define(
                    member,
                    new Value.Live(
                        () ->
                            scope.declares(member)
                                ? Objects.requireNonNull(scope.find(member)).link()
                                : ANY)));
    body.forEach(each -> hoistVars(each, scope));
    new Statements(interpreter).block(body, scope);
  }

  /** Enums and namespaces of one name are one object. */
  private JsObject declareMerged(SyntaxNode statement, Environment environment) {
    String name = Nodes.name(statement, "name");
    JsObject members =
        environment.declares(name) && environment.valueOf(name) instanceof JsObject earlier
            ? earlier
            : new JsObject(flow);
    environment.declare(name, members, true);
    return members;
  }

  /** TypeScript's {@code import Given = cucumber.Given}. */
  private void alias(SyntaxNode statement, Environment environment) {
    List<SyntaxNode> sides = statement.children();
    if (sides.size() == 2) {
      environment.declare(
          sides.getFirst().text(), interpreter.evaluate(sides.getLast(), environment), true);
    }
  }
}
