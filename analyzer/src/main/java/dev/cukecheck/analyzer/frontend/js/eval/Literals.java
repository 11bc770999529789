package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.syntax.JsLiterals;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Evaluates what is written out: strings, templates, numbers, arrays and objects. */
record Literals(Interpreter interpreter, Environment environment) {

  static Value number(SyntaxNode literal) {
    try {
      return new Value.Num(Double.parseDouble(JsLiterals.number(literal.text())));
    } catch (NumberFormatException _) {
      return ANY; // A BigInt.
    }
  }

  Text template(SyntaxNode template) {
    Text text = Text.EMPTY;
    for (SyntaxNode piece : template.children()) {
      Value value =
          piece.is("template_substitution")
              ? evaluate(piece.firstChild())
              : Text.of(JsLiterals.piece(piece));
      interpreter.flow.spendOnText(value);
      text = text.plus(Text.from(value));
    }
    return text;
  }

  /** The arguments that a tagged template passes to its tag. */
  List<Value> tagArguments(SyntaxNode template) {
    var cooked = new ArrayList<>(List.of(Text.EMPTY));
    var raw = new ArrayList<>(List.of(Text.EMPTY));
    var arguments = new ArrayList<Value>();
    for (SyntaxNode piece : template.children()) {
      if (piece.is("template_substitution")) {
        arguments.add(evaluate(piece.firstChild()));
        cooked.add(Text.EMPTY);
        raw.add(Text.EMPTY);
      } else {
        cooked.add(cooked.removeLast().plus(Text.of(JsLiterals.piece(piece))));
        raw.add(raw.removeLast().plus(Text.of(piece.text().replace("\r\n", "\n"))));
      }
    }
    var strings = new JsArray(cooked, interpreter.flow);
    strings.define("raw", new JsArray(raw, interpreter.flow));
    arguments.addFirst(strings);
    return arguments;
  }

  /** The values of an array's elements or a call's arguments, with spreads laid out. */
  List<Value> list(@Nullable SyntaxNode list) {
    var values = new ArrayList<Value>();
    for (SyntaxNode element : Nodes.children(list)) {
      if (element.is("spread_element")) {
        values.addAll(JsArray.elementsOf(evaluate(element.firstChild())));
      } else {
        values.add(evaluate(element));
      }
    }
    return values;
  }

  JsObject object(SyntaxNode literal) {
    var object = new JsObject(interpreter.flow);
    for (SyntaxNode member : literal.children()) {
      switch (member.type()) {
        case "pair" ->
            put(object, key(member.field("key")), evaluate(member.field("value")), member);
        case "shorthand_property_identifier" -> object.define(member.text(), evaluate(member));
        case "method_definition" -> method(object, member);
        case "spread_element" -> object.assignAll(evaluate(member.firstChild()));
        default -> object.openTo(ANY);
      }
    }
    return object;
  }

  /** Adds a method or getter to an object, a class or its prototype. */
  Closure method(JsObject holder, SyntaxNode definition) {
    Closure method = interpreter.closure(definition, environment);
    method.setHome(holder);
    if (definition.child("set") == null) {
      put(
          holder,
          key(definition.field("name")),
          definition.child("get") == null ? method : new Value.Getter(method),
          definition);
    }
    return method;
  }

  /** The name of a property where it is defined, if it is known. */
  Optional<String> key(@Nullable SyntaxNode key) {
    if (key == null) {
      return Optional.empty();
    }
    return switch (key.type()) {
      case "computed_property_name" -> Text.known(evaluate(key.firstChild()));
      case "string", "number" -> Text.known(evaluate(key));
      default -> Optional.of(key.text());
    };
  }

  private void put(JsObject object, Optional<String> key, Value value, SyntaxNode member) {
    if (key.isPresent()) {
      object.define(key.get(), value);
    } else {
      object.openTo(ANY);
      interpreter.unknownCalls.escape(value, member);
    }
  }

  private Value evaluate(@Nullable SyntaxNode expression) {
    return interpreter.evaluate(expression, environment);
  }
}
