package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.syntax.JsLiterals;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions. */
record Expressions(Interpreter interpreter, Environment environment) {
  static final Map<String, Export> AMBIENT = Framework.ambient();
  private static final Set<String> SHORT_CIRCUITS = Set.of("&&", "||", "??");

  Value valueOf(SyntaxNode node) {
    return switch (node.type()) {
      case "identifier", "shorthand_property_identifier" -> variable(node.text());
      case "this" -> environment.valueOf("this");
      case "string" -> Text.of(JsLiterals.string(node));
      case "template_string" -> literals().template(node);
      case "regex" -> new JsRegex(Text.of(Nodes.name(node, "pattern")), Nodes.name(node, "flags"));
      case "number" -> Literals.number(node);
      case "true" -> TRUE;
      case "false" -> FALSE;
      case "null" -> NULL;
      case "undefined" -> UNDEFINED;
      case "array" -> new JsArray(literals().list(node), interpreter.flow);
      case "object" -> literals().object(node);
      case "arrow_function" -> interpreter.closure(node, environment);
      case "function_expression", "generator_function" -> function(node);
      case "class" -> interpreter.classes.define(node, List.of(), environment);
      case "member_expression", "subscript_expression", "nested_identifier" ->
          member(evaluate(node.field("object")), node);
      case "call_expression" -> call(node);
      case "new_expression" ->
          interpreter.classes.construct(
              evaluate(node.field("constructor")), literals().list(node.field("arguments")), node);
      case "meta_property" ->
          node.text().startsWith("import")
              ? interpreter.modules.node.importMeta(node.file().path())
              : ANY;
      case "super" -> interpreter.member(environment.valueOf(Classes.PARENT), "prototype", node);
      case "unary_expression" -> unary(node);
      case "binary_expression" -> binary(Nodes.name(node, "operator"), node);
      case "ternary_expression" -> ternary(node);
      case "assignment_expression" -> assign(node.field("left"), evaluate(node.field("right")));
      case "augmented_assignment_expression" ->
          assign(node.field("left"), binary(StringUtils.chop(Nodes.name(node, "operator")), node));
      case "update_expression" -> update(node);
      case "yield_expression" -> yielded(node);
      case "sequence_expression" -> literals().list(node).getLast();
      case "ERROR" -> {
        literals().list(node);
        yield ANY;
      }
      default -> ANY;
    };
  }

  /** The name of the property that a member expression reads, if it is known. */
  Optional<String> key(SyntaxNode member) {
    return member.is("subscript_expression")
        ? Text.known(evaluate(member.field("index")))
        : Optional.of(Nodes.name(member, "property"));
  }

  private Value variable(String name) {
    Variable binding = environment.find(name);
    if (binding != null) {
      boolean mayHaveChanged =
          !binding.isConstant()
              && !interpreter.flow.mayChange(binding.born())
              && interpreter.reassignments.ofVariable(name);
      return mayHaveChanged ? afterLoadTime(binding.value()) : binding.value();
    }
    if (interpreter.globals.hasOwn(name)) {
      return interpreter.globals.get(name);
    }
    Export ambient = AMBIENT.get(name);
    return ambient == null ? ANY.member(name) : Interpreter.ambient(ambient);
  }

  private Value member(Value object, SyntaxNode node) {
    if (object.isNullish() && Nodes.isOptional(node)) {
      return UNDEFINED;
    }
    Optional<String> key = key(node);
    Value value = interpreter.member(object, key, node);
    boolean mayHaveChanged =
        object instanceof JsObject holder
            && !interpreter.flow.mayChange(holder.born())
            && key.filter(interpreter.reassignments::ofProperty).isPresent();
    return mayHaveChanged ? afterLoadTime(value) : value;
  }

  /** Data may differ by the time a handler runs; the functions in it must stay in sight. */
  private static Value afterLoadTime(Value value) {
    return value.isFunction() || value instanceof JsObject ? value : ANY;
  }

  private Value function(SyntaxNode node) {
    Environment scope = environment.inner();
    Closure function = interpreter.closure(node, scope);
    Nodes.declaredNames(node.field("name")).forEach(name -> scope.declare(name, function, true));
    return function;
  }

  private Value call(SyntaxNode node) {
    SyntaxNode written = node.field("function");
    if (written == null) {
      return ANY;
    }
    SyntaxNode function = Nodes.unwrap(written);
    Value self = UNDEFINED;
    Value callee;
    if (Nodes.isMember(function)) {
      Value object = evaluate(function.field("object"));
      self = function.child("super") == null ? object : environment.valueOf("this");
      callee = member(object, function);
    } else {
      callee =
          function.is("import")
              ? new Value.Native(interpreter.modules::require)
              : evaluate(function);
    }
    if (callee.isNullish() && Nodes.isOptional(node)) {
      return UNDEFINED;
    }
    SyntaxNode list = node.field("arguments");
    List<Value> arguments =
        list != null && list.is("template_string")
            ? literals().tagArguments(list)
            : literals().list(list);
    if (function.is("super")) {
      interpreter.classes.initializeBase(environment, environment.valueOf("this"), arguments, node);
      return UNDEFINED;
    }
    // A promise is taken for its value.
    if ((callee == UNDEFINED || (callee instanceof Unknown && self instanceof JsObject))
        && Nodes.name(function, "property").equals("then")) {
      return interpreter.callBack(JsArray.at(arguments, 0), UNDEFINED, List.of(self), node);
    }
    return interpreter.call(
        callee.isNullish() ? ANY.member(Nodes.calleeName(node)) : callee, self, arguments, node);
  }

  private Value unary(SyntaxNode node) {
    String operator = Nodes.name(node, "operator");
    SyntaxNode operand = node.field("argument");
    if (operator.equals("delete")
        && operand != null
        && evaluate(operand.field("object")) instanceof JsObject object) {
      key(operand).ifPresentOrElse(key -> object.delete(key), () -> object.forget());
      return TRUE;
    }
    return Operators.unary(operator, evaluate(operand));
  }

  private Value binary(String operator, SyntaxNode node) {
    Value left = evaluate(node.field("left"));
    Supplier<Value> right = () -> evaluate(node.field("right"));
    if (SHORT_CIRCUITS.contains(operator)) {
      return shortCircuit(operator, left, right, node);
    }
    if (operator.equals("instanceof")) {
      return Operators.instanceOf(left, Nodes.name(node, "right"));
    }
    Value other = right.get();
    if (operator.equals("+")) {
      interpreter.flow.spendOnText(left);
      interpreter.flow.spendOnText(other);
    }
    Value result = Operators.binary(operator, left, other);
    return node.child("ERROR") == null ? result : ANY;
  }

  private Value shortCircuit(String operator, Value left, Supplier<Value> right, SyntaxNode node) {
    Truth settled =
        switch (operator) {
          case "&&" -> Truth.of(left).not();
          case "||" -> Truth.of(left);
          default -> left instanceof Unknown ? Truth.MAYBE : Truth.of(!left.isNullish());
        };
    if (settled == Truth.NO || (!operator.equals("&&") && interpreter.takesAsUnset(left))) {
      return right.get();
    }
    if (settled == Truth.YES && !interpreter.flow.isDeferred()) {
      return left;
    }
    Value other = interpreter.flow.perhaps(node, right);
    return settled == Truth.YES ? left : Values.either(left, other);
  }

  private Value ternary(SyntaxNode node) {
    Flow flow = interpreter.flow;
    Supplier<Value> then = () -> evaluate(node.field("consequence"));
    Supplier<Value> otherwise = () -> evaluate(node.field("alternative"));
    return switch (interpreter.test(node.field("condition"), environment)) {
      case YES -> then.get();
      case NO -> otherwise.get();
      case MAYBE -> Values.either(flow.perhaps(node, then), flow.perhaps(node, otherwise));
    };
  }

  private Value assign(@Nullable SyntaxNode target, Value value) {
    new Targets(interpreter, environment, Targets.Mode.ASSIGN).bind(target, value);
    return value;
  }

  private Value update(SyntaxNode node) {
    Value old = evaluate(node.field("argument"));
    Value next =
        old instanceof Value.Num(double number)
            ? new Value.Num(number + (node.child("++") != null ? 1 : -1))
            : ANY;
    assign(node.field("argument"), next);
    return node.allChildren().getFirst().isNamed() ? old : next;
  }

  private Value yielded(SyntaxNode node) {
    Value value = evaluate(node.firstChild());
    if (environment.valueOf(Functions.YIELDED) instanceof JsArray yielded) {
      (node.child("*") == null ? List.of(value) : JsArray.elementsOf(value))
          .forEach(each -> yielded.push(each));
    }
    return ANY;
  }

  private Value evaluate(@Nullable SyntaxNode expression) {
    return interpreter.evaluate(expression, environment);
  }

  private Literals literals() {
    return new Literals(interpreter, environment);
  }
}
