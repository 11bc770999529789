package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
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
record Targets(Interpreter interpreter, Environment environment, Targets.Mode mode) {
  /** The targets that can take a module of the application without evaluating it. */
  private static final Set<String> KEEP_DEFERRED =
      Set.of("identifier", "shorthand_property_identifier_pattern", "object_pattern");

  /** Whether the variables in a target are new. */
  enum Mode {
    ASSIGN,
    DECLARE,
    CONSTANT
  }

  void bind(@Nullable SyntaxNode wrapped, Value given) {
    if (wrapped == null) {
      return;
    }
    SyntaxNode target = Nodes.unwrap(wrapped);
    Value value = KEEP_DEFERRED.contains(target.type()) ? given : Values.current(given);
    switch (target.type()) {
      case "identifier", "shorthand_property_identifier_pattern" -> variable(target.text(), value);
      case "assignment_pattern",
          "object_assignment_pattern",
          "required_parameter",
          "optional_parameter" -> {
        Value filled = orDefault(value, Nodes.defaultOf(target));
        bind(target.field(target.type().endsWith("_parameter") ? "pattern" : "left"), filled);
      }
      case "rest_pattern" -> bind(target.firstChild(), value);
      case "object_pattern" -> properties(target, value);
      case "array_pattern" -> bindAll(positions(target), JsArray.elementsOf(value));
      case "member_expression", "subscript_expression" -> property(target, value);
      default -> {}
    }
  }

  /** Binds parameters, or the elements of an array pattern, in order. */
  void bindAll(List<SyntaxNode> targets, List<Value> values) {
    for (int at = 0; at < targets.size(); at++) {
      SyntaxNode target = targets.get(at);
      boolean rest = Nodes.patternOf(target).is("rest_pattern");
      bind(
          target,
          rest ? new JsArray(JsArray.from(values, at), interpreter.flow) : JsArray.at(values, at));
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

  private void variable(String name, Value value) {
    Variable binding = mode == Mode.ASSIGN ? environment.find(name) : null;
    if (mode != Mode.ASSIGN) {
      environment.declare(name, value, mode == Mode.CONSTANT);
    } else if (binding != null) {
      binding.assign(value);
    } else {
      interpreter.globals.set(name, value);
    }
  }

  private Value orDefault(Value value, @Nullable SyntaxNode fallback) {
    if (fallback == null || !(value == UNDEFINED || value instanceof Unknown)) {
      return value;
    }
    Value alternative = interpreter.evaluate(fallback, environment);
    return value == UNDEFINED || alternative instanceof Registrar ? alternative : value;
  }

  private void properties(SyntaxNode pattern, Value source) {
    var taken = new ArrayList<String>();
    for (SyntaxNode part : pattern.children()) {
      if (part.is("rest_pattern")) {
        var rest = new JsObject(interpreter.flow);
        rest.assignAll(Values.current(source));
        taken.forEach(key -> rest.delete(key));
        bind(part, rest);
      } else {
        boolean pair = part.is("pair_pattern");
        Optional<String> key =
            pair
                ? new Literals(interpreter, environment).key(part.field("key"))
                : Nodes.declaredNames(part).stream().findFirst();
        key.ifPresent(taken::add);
        bind(
            pair ? part.field("value") : part,
            source instanceof Value.Deferred
                ? new Value.Deferred(() -> interpreter.member(Values.current(source), key, part))
                : interpreter.member(source, key, part));
      }
    }
  }

  private void property(SyntaxNode target, Value value) {
    Value object = interpreter.evaluate(target.field("object"), environment);
    Optional<String> key = new Expressions(interpreter, environment).key(target);
    if (!(object instanceof JsObject known)) {
      interpreter.unknownCalls.escape(value, target);
    } else if (key.isEmpty()) {
      known.forget();
      interpreter.unknownCalls.escape(value, target);
    } else if (known instanceof JsArray array
        && (key.get().equals("length") || Members.index(key.get()).isPresent())) {
      element(array, Members.index(key.get()).orElse(Integer.MAX_VALUE), value);
    } else {
      known.set(key.get(), value);
    }
  }

  private void element(JsArray array, int index, Value value) {
    var elements = new ArrayList<>(array.elements());
    if (!array.isWhole() || index > elements.size()) {
      Values.markEscaped(value);
      array.forget();
    } else if (index == elements.size()) {
      array.push(value);
    } else {
      elements.set(index, value);
      array.replace(elements);
    }
  }
}
