package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.CompilerHelpers;
import dev.cukecheck.analyzer.frontend.js.syntax.JsLiterals;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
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
import org.jspecify.annotations.Nullable;

/** Hoists and runs declarations, and the other statements that never jump. */
record Declarations(Interpreter interpreter, Environment environment) {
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

  /** Declares the {@code var}s of a function or module, however deep in its blocks. */
  void hoistVars(SyntaxNode body) {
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
  void hoist(List<SyntaxNode> statements) {
    for (SyntaxNode statement : statements) {
      SyntaxNode node = Objects.requireNonNullElse(statement.field("declaration"), statement);
      if (node.is("variable_declaration")) {
        continue;
      }
      for (String name : Nodes.declaredNames(node)) {
        if (node.type().endsWith("function_declaration")) {
          Value function =
              CompilerHelpers.named(name).orElseGet(() -> interpreter.closure(node, environment));
          environment.declare(name, function, false);
        } else if (!environment.declares(name)) {
          environment.declare(name, ANY, false);
        }
      }
    }
  }

  void run(SyntaxNode statement) {
    switch (statement.type()) {
      case "expression_statement" -> statement.children().forEach(this::forEffect);
      case "lexical_declaration", "variable_declaration", "using_declaration" ->
          variables(statement);
      case "class_declaration", "abstract_class_declaration" -> declareClass(statement, List.of());
      case "enum_declaration" -> enumeration(statement);
      case "internal_module", "module" -> namespace(statement);
      case "import_alias" -> alias(statement);
      case "export_statement" -> export(statement);
      case String type when type.endsWith("_expression") -> forEffect(statement);
      default -> {}
    }
  }

  /** Makes unknown all that a statement, which was not run to its end, could have changed. */
  void forgetAllMentioned(SyntaxNode statement) {
    Set<SyntaxNode> seen = new HashSet<>();
    var open = new ArrayDeque<>(List.of(Map.entry(statement, environment)));
    while (!open.isEmpty()) {
      Map.Entry<SyntaxNode, Environment> code = open.pop();
      for (SyntaxNode name : code.getKey().all("identifier")) {
        Variable binding = code.getValue().find(name.text());
        if (binding != null) {
          switch (binding.peek()) {
            case Closure function when seen.add(function.node()) ->
                open.add(Map.entry(function.node(), function.environment()));
            case JsObject object -> object.forget();
            case Value value when !binding.isConstant() && !value.isFunction() ->
                binding.assign(ANY);
            default -> {}
          }
        }
      }
    }
  }

  private void forEffect(SyntaxNode expression) {
    if (expression.is("internal_module")) {
      namespace(expression);
    } else {
      interpreter.statements.add(Nodes.unwrap(expression));
      evaluate(expression);
    }
  }

  private void variables(SyntaxNode statement) {
    boolean hoisted = statement.is("variable_declaration");
    Targets.Mode declares =
        statement.child("let") == null ? Targets.Mode.CONSTANT : Targets.Mode.DECLARE;
    var targets = new Targets(interpreter, environment, hoisted ? Targets.Mode.ASSIGN : declares);
    for (SyntaxNode declarator : statement.children()) {
      SyntaxNode initial = declarator.field("value");
      if (initial != null) {
        Value value =
            CompilerHelpers.named(Nodes.name(declarator, "name"))
                .or(() -> deferredRequire(initial))
                .orElseGet(() -> evaluate(initial));
        targets.bind(declarator.field("name"), value);
      } else if (!hoisted) {
        targets.bind(declarator.field("name"), UNDEFINED);
      }
    }
  }

  private Optional<Value> deferredRequire(SyntaxNode initial) {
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

  private void export(SyntaxNode statement) {
    SyntaxNode declaration = statement.field("declaration");
    if (declaration != null && declaration.type().endsWith("class_declaration")) {
      declareClass(declaration, statement.fields("decorator"));
    } else if (declaration != null) {
      run(declaration);
    } else if (statement.child("=") != null
        && environment.valueOf("module") instanceof JsObject module) {
      module.set("exports", evaluate(statement.firstChild()));
    } else if (statement.field("value") != null
        && environment.valueOf("this") instanceof JsObject exports) {
      exports.set("default", evaluate(statement.field("value")));
    }
  }

  private void declareClass(SyntaxNode node, List<SyntaxNode> outerDecorators) {
    Closure type = interpreter.classes.define(node, outerDecorators, environment);
    environment.declare(Nodes.name(node, "name"), type, false);
  }

  private void enumeration(SyntaxNode statement) {
    JsObject members = declareMerged(statement);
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

  private void namespace(SyntaxNode statement) {
    JsObject members = declareMerged(statement);
    Environment scope = environment.inner();
    List<SyntaxNode> body = statement.childrenOf("body");
    for (SyntaxNode each : body) {
      if (each.is("export_statement")) {
        for (String name : Nodes.declaredNames(each)) {
          members.define(name, new Value.Live(() -> scope.declares(name) ? scope.link(name) : ANY));
        }
      }
      new Declarations(interpreter, scope).hoistVars(each);
    }
    new Statements(interpreter).block(body, scope);
  }

  /** Enums and namespaces of one name are one object. */
  private JsObject declareMerged(SyntaxNode statement) {
    String name = Nodes.name(statement, "name");
    JsObject members =
        environment.declares(name) && environment.valueOf(name) instanceof JsObject earlier
            ? earlier
            : new JsObject(interpreter.flow);
    environment.declare(name, members, true);
    return members;
  }

  /** TypeScript's {@code import Given = cucumber.Given}. */
  private void alias(SyntaxNode statement) {
    List<SyntaxNode> sides = statement.children();
    if (sides.size() == 2) {
      environment.declare(sides.getFirst().text(), evaluate(sides.getLast()), true);
    }
  }

  private Value evaluate(@Nullable SyntaxNode expression) {
    return interpreter.evaluate(expression, environment);
  }
}
