package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Frame;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Defines classes, applies their decorators and makes their instances. */
final class Classes {
  /** The variable that holds what a class extends. */
  static final String PARENT = "%parent";

  private final Interpreter interpreter;
  private final Flow flow;

  /** A decorator, and the call that made it. */
  private record Decorator(Value function, Frame origin) {}

  Classes(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow();
  }

  /** Defines a class; in {@code @a export class}, decorators stand outside its node. */
  Closure define(SyntaxNode node, List<SyntaxNode> outerDecorators, Environment outer) {
    List<Decorator> decorators =
        decorators(
            Stream.concat(outerDecorators.stream(), node.fields("decorator").stream()).toList(),
            outer);
    Environment environment = outer.inner();
    Value parent = parent(node, outer);
    environment.declare(PARENT, parent, true);
    Closure type = interpreter.closure(node, environment);
    JsObject prototype =
        new JsObject(flow)
            .inheriting(
                parent.isNullish() ? parent : interpreter.member(parent, "prototype", node));
    type.inheriting(parent).define("prototype", prototype);
    environment.declare(Nodes.name(node, "name"), type, true);

    // TypeScript's grammar puts a method's decorators before it, and JavaScript's inside it.
    var pending = new ArrayList<SyntaxNode>();
    for (SyntaxNode member : Nodes.children(node.field("body"))) {
      if (member.is("decorator")) {
        pending.add(member);
      } else {
        pending.addAll(member.fields("decorator"));
        define(
            member,
            member.child("static") == null ? prototype : type,
            type,
            decorators(pending, environment));
        pending.clear();
      }
    }
    decorators.reversed().forEach(decorator -> apply(decorator, List.of(type)));
    interpreter.registrars().endClass();
    return type;
  }

  Value construct(Value type, List<Value> arguments, SyntaxNode site) {
    if (!(type instanceof Closure function)) {
      return type instanceof Registrar ? ANY : interpreter.call(type, UNDEFINED, arguments, site);
    }
    JsObject instance = new JsObject(flow).inheriting(Members.get(function, "prototype"));
    Value result = initialize(function, instance, arguments, site);
    return result instanceof JsObject ? result : instance;
  }

  /** Runs the field initializers and the constructor of a class, or a constructor function. */
  Value initialize(Value type, Value instance, List<Value> arguments, SyntaxNode site) {
    if (!(type instanceof Closure known && known.isClass())) {
      return type.isNullish() ? UNDEFINED : interpreter.call(type, instance, arguments, site);
    }
    flow.enter();
    if (!flow.isExploring() || !flow.frames().isEmpty()) {
      known.markCalled();
    }
    for (SyntaxNode member : Nodes.children(known.node().field("body"))) {
      if (isField(member)
          && member.child("static") == null
          && instance instanceof JsObject object) {
        initializeField(member, object, known.environment());
      }
    }
    Value result =
        known.get("prototype") instanceof JsObject prototype && prototype.hasOwn("constructor")
            ? interpreter.call(prototype.get("constructor"), instance, arguments, site)
            : initialize(known.environment().valueOf(PARENT), instance, arguments, site);
    flow.leave();
    return result;
  }

  private Value parent(SyntaxNode node, Environment environment) {
    SyntaxNode heritage = node.child("class_heritage");
    SyntaxNode first = heritage == null ? null : Nodes.first(heritage);
    if (first == null || first.is("implements_clause")) {
      return UNDEFINED;
    }
    return interpreter.evaluate(
        first.is("extends_clause") ? first.field("value") : first, environment);
  }

  private void define(
      SyntaxNode member, JsObject holder, Closure type, List<Decorator> decorators) {
    Environment environment = type.environment();
    if (member.is("method_definition")) {
      decorate(
          member, holder, interpreter.literals().method(holder, member, environment), decorators);
    } else if (member.is("class_static_block")) {
      new Statements(interpreter).run(member.field("body"), withThis(type, environment));
    } else if (isField(member)) {
      if (holder.equals(type)) {
        initializeField(member, type, environment);
      }
      decorate(member, holder, ANY, decorators);
    }
  }

  private void decorate(
      SyntaxNode member, JsObject holder, Value method, List<Decorator> decorators) {
    for (Decorator decorator : decorators.reversed()) {
      var details = new JsObject(flow).openTo(ANY);
      details.define("value", method);
      // Standard decorators take a method and a context; TypeScript's older ones take three values.
      boolean standard =
          decorator.function() instanceof Closure function
              && function.parameters().size() == 2
              && function.parameters().getLast().text().matches("(?is)_?(context|ctx)\\b.*");
      apply(
          decorator,
          standard
              ? List.of(method, ANY)
              : List.of(holder, Text.of(Nodes.name(member, "name")), details));
    }
  }

  private List<Decorator> decorators(List<SyntaxNode> nodes, Environment environment) {
    var decorators = new ArrayList<Decorator>();
    for (SyntaxNode node : nodes) {
      SyntaxNode expression = Nodes.first(node);
      boolean isCall = expression != null && expression.is("call_expression");
      Value callee =
          interpreter.evaluate(
              expression != null && isCall ? expression.field("function") : expression,
              environment);
      List<Value> arguments =
          interpreter
              .literals()
              .list(expression == null ? null : expression.field("arguments"), environment);
      Value function = isCall ? interpreter.call(callee, UNDEFINED, arguments, node) : callee;
      decorators.add(new Decorator(function, new Frame(ANY, node, arguments, true, flow.tick())));
    }
    return decorators;
  }

  private void apply(Decorator decorator, List<Value> arguments) {
    if (decorator.function().isFunction()) {
      // Within the decorator's own frame, so that a wrapper's registration is traced back to it.
      flow.inFrame(
          decorator.origin(),
          () ->
              interpreter.callBack(
                  decorator.function(), UNDEFINED, arguments, decorator.origin().site()));
    }
  }

  private void initializeField(SyntaxNode field, JsObject holder, Environment environment) {
    SyntaxNode initial = field.field("value");
    if (initial != null) {
      Value value = interpreter.evaluate(initial, withThis(holder, environment));
      interpreter
          .literals()
          .key(field.field(field.is("field_definition") ? "property" : "name"), environment)
          .ifPresent(key -> holder.set(key, value, flow));
    }
  }

  private static Environment withThis(JsObject self, Environment outer) {
    Environment environment = outer.inner();
    environment.declare("this", self, true);
    return environment;
  }

  private static boolean isField(SyntaxNode member) {
    return member.type().endsWith("field_definition");
  }
}
