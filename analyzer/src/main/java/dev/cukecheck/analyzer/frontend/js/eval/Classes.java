package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.ActiveCall;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;

/** Defines classes, applies their decorators and makes their instances. */
record Classes(Interpreter interpreter) {
  /** The variable that holds what a class extends. */
  static final String PARENT = "%parent";

  /** The variable that holds the class itself. */
  private static final String OWN = "%class";

  /** A decorator, and the call that made it. */
  private record Decorator(Value function, Invocation origin) {}

  /** Defines a class; in {@code @a export class}, decorators stand outside its node. */
  Closure define(SyntaxNode node, List<SyntaxNode> outerDecorators, Environment outer) {
    List<Decorator> decorators = decorators(outerDecorators, outer);
    decorators.addAll(decorators(node.fields("decorator"), outer));
    Environment environment = outer.inner();
    Value parent = parent(node, outer);
    environment.declare(PARENT, parent, true);
    Closure type = interpreter.closure(node, environment);
    Value inherited = parent.isNullish() ? parent : interpreter.member(parent, "prototype", node);
    JsObject prototype = new JsObject(interpreter.flow).inheriting(inherited);
    type.inheriting(parent).define("prototype", prototype);
    environment.declare(Nodes.name(node, "name"), type, true);
    environment.declare(OWN, type, true);

    defineMembers(type, prototype);
    decorators.reversed().forEach(decorator -> apply(decorator, List.of(type)));
    interpreter.registrars.endClass();
    return type;
  }

  Value construct(Value type, List<Value> arguments, SyntaxNode site) {
    if (!(type instanceof Closure function)) {
      return type instanceof Registrar ? ANY : interpreter.call(type, UNDEFINED, arguments, site);
    }
    JsObject instance =
        new JsObject(interpreter.flow).inheriting(Members.get(function, "prototype"));
    Value result = initialize(function, instance, arguments, site);
    return result instanceof JsObject ? result : instance;
  }

  /** Runs the field initializers and the constructor of a class, or a constructor function. */
  private Value initialize(Value type, Value instance, List<Value> arguments, SyntaxNode site) {
    if (!(type instanceof Closure known && known.isClass())) {
      return type.isNullish() ? UNDEFINED : interpreter.call(type, instance, arguments, site);
    }
    interpreter.flow.budget().enter();
    known.noteCall();
    Value parent = known.environment().valueOf(PARENT);
    Value constructor =
        known.get("prototype") instanceof JsObject prototype
            ? prototype.link("constructor").orElse(UNDEFINED)
            : UNDEFINED;
    if (constructor.isNullish() || parent.isNullish()) {
      initializeBase(known.environment(), instance, arguments, site);
    }
    Value result =
        constructor.isNullish()
            ? UNDEFINED
            : interpreter.call(constructor, instance, arguments, site);
    interpreter.flow.budget().leave();
    return result;
  }

  /** What {@code super(...)} does: the parent comes first, so that the class's own fields win. */
  void initializeBase(Environment inClass, Value instance, List<Value> arguments, SyntaxNode site) {
    initialize(inClass.valueOf(PARENT), instance, arguments, site);
    if (inClass.valueOf(OWN) instanceof Closure type && instance instanceof JsObject object) {
      for (SyntaxNode member : type.node().childrenOf("body")) {
        if (isField(member) && !isStatic(member)) {
          initializeField(member, object, type.environment());
        }
      }
    }
  }

  private Value parent(SyntaxNode node, Environment environment) {
    SyntaxNode heritage = node.child("class_heritage");
    SyntaxNode first = heritage == null ? null : heritage.firstChild();
    if (first == null || first.is("implements_clause")) {
      return UNDEFINED;
    }
    return interpreter.evaluate(
        first.is("extends_clause") ? first.field("value") : first, environment);
  }

  /** All methods are there before a static field or block runs, wherever they are written. */
  private void defineMembers(Closure type, JsObject prototype) {
    Environment environment = type.environment();
    List<SyntaxNode> members = type.node().childrenOf("body");
    var literals = new Literals(interpreter, environment);
    var methods = new HashMap<SyntaxNode, Value>();
    for (SyntaxNode member : members) {
      if (member.is("method_definition")) {
        methods.put(member, literals.method(isStatic(member) ? type : prototype, member));
      }
    }
    // TypeScript's grammar puts a method's decorators before it, and JavaScript's inside it.
    var pending = new ArrayList<SyntaxNode>();
    for (SyntaxNode member : members) {
      if (member.is("decorator")) {
        pending.add(member);
        continue;
      }
      if (member.is("class_static_block")) {
        new Statements(interpreter).run(member.field("body"), withThis(type, environment));
      } else if (isField(member) && isStatic(member)) {
        initializeField(member, type, environment);
      }
      pending.addAll(member.fields("decorator"));
      JsObject holder = isStatic(member) ? type : prototype;
      for (Decorator decorator : decorators(pending, environment).reversed()) {
        decorate(member, holder, methods.getOrDefault(member, ANY), decorator);
      }
      pending.clear();
    }
  }

  private void decorate(SyntaxNode member, JsObject holder, Value method, Decorator decorator) {
    List<SyntaxNode> parameters =
        decorator.function instanceof Closure function
            ? Nodes.parameters(function.node())
            : List.of();
    // Standard decorators take a method and a context; TypeScript's older ones take three values.
    if (parameters.size() == 2
        && parameters.getLast().text().matches("(?is)_?(context|ctx)\\b.*")) {
      apply(decorator, List.of(method, ANY));
    } else {
      JsObject details = JsObject.open(interpreter.flow).define("value", method);
      apply(decorator, List.of(holder, Text.of(Nodes.name(member, "name")), details));
    }
  }

  private List<Decorator> decorators(List<SyntaxNode> nodes, Environment environment) {
    var decorators = new ArrayList<Decorator>();
    for (SyntaxNode node : nodes) {
      SyntaxNode expression = Objects.requireNonNullElse(node.firstChild(), node);
      boolean isCall = expression.is("call_expression");
      Value callee =
          interpreter.evaluate(isCall ? expression.field("function") : expression, environment);
      List<Value> arguments =
          new Literals(interpreter, environment).list(expression.field("arguments"));
      Value function = isCall ? interpreter.call(callee, UNDEFINED, arguments, node) : callee;
      var origin = new Invocation(interpreter, UNDEFINED, arguments, node, true);
      decorators.add(new Decorator(function, origin));
    }
    return decorators;
  }

  private void apply(Decorator decorator, List<Value> arguments) {
    if (decorator.function().isFunction()) {
      // Within the decorator's own frame, so that a wrapper's registration is traced back to it.
      interpreter.flow.inFrame(
          new ActiveCall(ANY, decorator.origin, interpreter.flow.tick()),
          () -> decorator.origin.callBackOn(UNDEFINED, decorator.function, arguments));
    }
  }

  private void initializeField(SyntaxNode field, JsObject holder, Environment environment) {
    SyntaxNode initial = field.field("value");
    if (initial != null) {
      Value value = interpreter.evaluate(initial, withThis(holder, environment));
      new Literals(interpreter, environment)
          .key(field.field(field.is("field_definition") ? "property" : "name"))
          .ifPresent(key -> holder.set(key, value));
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

  private static boolean isStatic(SyntaxNode member) {
    return member.child("static") != null;
  }
}
