package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores a value in a variable, a property or a destructuring pattern. */
final class Targets {
  /** The targets that can take a module of the application without evaluating it. */
  private static final Set<String> KEEP_DEFERRED =
      Set.of("identifier", "shorthand_property_identifier_pattern", "object_pattern");

  private final Interpreter interpreter;
  private final Flow flow;

  /** Whether the variables in a target are new. */
  enum Mode {
    ASSIGN,
    DECLARE,
    CONSTANT
  }

  Targets(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow();
  }

  void bind(@Nullable SyntaxNode wrapped, Value given, Mode mode, Environment environment) {
    if (wrapped == null) {
      return;
    }
    SyntaxNode target = Nodes.unwrap(wrapped);
    Value value = KEEP_DEFERRED.contains(target.type()) ? given : Values.current(given);
    switch (target.type()) {
      case "identifier", "shorthand_property_identifier_pattern" ->
          variable(target.text(), value, mode, environment);
      case "assignment_pattern",
          "object_assignment_pattern",
          "required_parameter",
          "optional_parameter" -> {
        Value filled = orDefault(value, Nodes.defaultOf(target), environment);
        bind(
            target.field(target.type().endsWith("_parameter") ? "pattern" : "left"),
            filled,
            mode,
            environment);
      }
      case "rest_pattern" -> bind(target.firstChild(), value, mode, environment);
      case "object_pattern" -> properties(target, value, mode, environment);
      case "array_pattern" ->
          bindAll(positions(target), JsArray.elementsOf(value), mode, environment);
      case "member_expression", "subscript_expression" -> property(target, value, environment);
      default -> {}
    }
  }

  /** Binds parameters, or the elements of an array pattern, in order. */
  void bindAll(List<SyntaxNode> targets, List<Value> values, Mode mode, Environment environment) {
    for (int at = 0; at < targets.size(); at++) {
      SyntaxNode target = targets.get(at);
      boolean rest = Nodes.patternOf(target).is("rest_pattern");
      bind(
          target,
          rest ? new JsArray(JsArray.from(values, at), flow) : JsArray.at(values, at),
          mode,
          environment);
    }
  }

  /** The targets of an array pattern; a comma stands in for each one that is left out. */
  private static List<SyntaxNode> positions(SyntaxNode pattern) {
    var targets = new ArrayList<SyntaxNode>();
    boolean filled = false;
    for (SyntaxNode child : pattern.allChildren()) {
      if (child.isNamed() || (child.is(",") && !filled)) {
        targets.add(child);
      }
      filled = child.isNamed();
    }
    return targets;
  }

  private void variable(String name, Value value, Mode mode, Environment environment) {
    Variable binding = mode == Mode.ASSIGN ? environment.find(name) : null;
    if (mode != Mode.ASSIGN) {
      environment.declare(name, value, mode == Mode.CONSTANT);
    } else if (binding != null) {
      binding.assign(value, flow);
    } else {
      interpreter.globals.set(name, value, flow);
    }
  }

  private Value orDefault(Value value, @Nullable SyntaxNode fallback, Environment environment) {
    if (fallback == null || !(value == UNDEFINED || value instanceof Unknown)) {
      return value;
    }
    Value alternative = interpreter.evaluate(fallback, environment);
    return value == UNDEFINED || alternative instanceof Registrar ? alternative : value;
  }

  private void properties(SyntaxNode pattern, Value source, Mode mode, Environment environment) {
    var taken = new ArrayList<String>();
    for (SyntaxNode part : pattern.children()) {
      if (part.is("rest_pattern")) {
        var rest = new JsObject(flow);
        rest.assignAll(Values.current(source), flow);
        taken.forEach(key -> rest.delete(key, flow));
        bind(part, rest, mode, environment);
      } else {
        boolean pair = part.is("pair_pattern");
        Optional<String> key =
            pair
                ? interpreter.literals.key(part.field("key"), environment)
                : Nodes.declaredNames(part).stream().findFirst();
        key.ifPresent(taken::add);
        bind(
            pair ? part.field("value") : part,
            source instanceof Value.Deferred
                ? new Value.Deferred(() -> interpreter.member(Values.current(source), key, part))
                : interpreter.member(source, key, part),
            mode,
            environment);
      }
    }
  }

  private void property(SyntaxNode target, Value value, Environment environment) {
    Value object = interpreter.evaluate(target.field("object"), environment);
    Optional<String> key = interpreter.expressions.key(target, environment);
    if (!(object instanceof JsObject known)) {
      interpreter.unknownCalls.escape(value, target);
    } else if (key.isEmpty()) {
      known.forget(flow);
      interpreter.unknownCalls.escape(value, target);
    } else if (known instanceof JsArray array
        && (key.get().equals("length") || Members.index(key.get()).isPresent())) {
      element(array, Members.index(key.get()).orElse(Integer.MAX_VALUE), value);
    } else {
      known.set(key.get(), value, flow);
    }
  }

  private void element(JsArray array, int index, Value value) {
    var elements = new ArrayList<>(array.elements());
    if (!array.isWhole() || index > elements.size()) {
      Values.markEscaped(value);
      array.forget(flow);
    } else if (index == elements.size()) {
      array.push(value, flow);
    } else {
      elements.set(index, value);
      array.replace(elements, flow);
    }
  }
}
