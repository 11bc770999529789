package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads and writes locals, constants, and instance and global variables. */
record Variables(Interpreter interpreter) {

  /** A local, or else a call without arguments. */
  Value named(String name, SyntaxNode node, Frame frame) {
    if (interpreter.mode == Mode.ISOLATED) {
      return UNKNOWN;
    }
    Frame owner = frame.ownerOf(name);
    if (owner == null) {
      return interpreter.calls.send(node, frame, frame.self(), name, Arguments.of());
    }
    boolean changedByHandlers =
        interpreter.mode == Mode.RUN
            && owner.isTopLevel()
            && frame.file().assignmentsTo(name).size() > 1;
    return changedByHandlers ? UNKNOWN : owner.valueOf(name);
  }

  Value constant(SyntaxNode node, Frame frame) {
    if (interpreter.mode == Mode.ISOLATED) {
      return UNKNOWN;
    }
    String name = node.is("constant") ? node.text() : node.textOf("name");
    SyntaxNode scope = node.field("scope");
    if (scope != null) {
      return member(interpreter.evaluate(scope, frame), name);
    }
    return lookUp(node.is("constant") ? frame.nesting() : List.of(interpreter.object), name, name);
  }

  /** The constant {@code scope::name}. */
  Value member(Value scope, String name) {
    return switch (scope) {
      case RubyObject module ->
          lookUp(List.of(module), name, ModuleDeclarations.qualified(module, name));
      case External(String outer) -> Regexps.constant(outer + "::" + name);
      default -> UNKNOWN;
    };
  }

  private Value lookUp(List<RubyObject> modules, String name, String wholeName) {
    if (find(modules, name).isEmpty()) {
      interpreter.listener.missing(name);
    }
    return find(modules, name)
        .orElseGet(() -> name.equals("Object") ? interpreter.object : new External(wholeName));
  }

  private static Optional<Value> find(List<RubyObject> modules, String name) {
    return modules.stream().flatMap(module -> Stream.ofNullable(module.constant(name))).findFirst();
  }

  /**
   * An instance, class or global variable. Any step may change one, so handlers can't rely on it.
   */
  Value state(SyntaxNode node, Frame frame) {
    String name = node.text();
    if (name.equals("$:") || name.equals("$LOAD_PATH")) {
      return new External("$LOAD_PATH");
    }
    if (interpreter.mode == Mode.RUN || interpreter.mode == Mode.ISOLATED) {
      return UNKNOWN;
    }
    return holderOf(node, frame) instanceof RubyObject holder
        ? requireNonNullElse(holder.own(name), UNKNOWN)
        : UNKNOWN;
  }

  /** The object in which a variable or constant is set. */
  Value holderOf(SyntaxNode variable, Frame frame) {
    return switch (variable.type()) {
      case "instance_variable" -> frame.self();
      case "global_variable" -> interpreter.object;
      case "scope_resolution" ->
          variable.field("scope") == null
              ? interpreter.object
              : interpreter.evaluate(variable.field("scope"), frame);
      default -> frame.nesting().getFirst();
    };
  }

  Value assignment(SyntaxNode node, Frame frame) {
    Value value = interpreter.evaluate(node.field("right"), frame);
    assign(Nodes.required(node, "left"), value, frame);
    return value;
  }

  Value operatorAssignment(SyntaxNode node, Frame frame) {
    SyntaxNode target = Nodes.required(node, "left");
    SyntaxNode right = Nodes.required(node, "right");
    String operator = node.textOf("operator").replaceFirst("=$", "");
    Value old =
        operator.equals("||") && isUnset(target, frame) ? NIL : interpreter.evaluate(target, frame);
    Value value = interpreter.calls.operate(node, old, operator, right, frame);
    assign(target, value, frame);
    return value;
  }

  private boolean isUnset(SyntaxNode target, Frame frame) {
    return switch (target.type()) {
      case "identifier" -> frame.ownerOf(target.text()) == null;
      case "constant", "instance_variable", "class_variable", "global_variable" ->
          interpreter.mode != Mode.RUN
              && holderOf(target, frame) instanceof RubyObject holder
              && holder.own(target.text()) == null;
      default -> false;
    };
  }

  void assign(SyntaxNode target, Value value, Frame frame) {
    switch (target.type()) {
      case "identifier" -> interpreter.branches.write(frame.variable(target.text()), value);
      case "constant",
          "scope_resolution",
          "instance_variable",
          "class_variable",
          "global_variable" -> {
        if (holderOf(target, frame) instanceof RubyObject holder) {
          String name = target.is("scope_resolution") ? target.textOf("name") : target.text();
          interpreter.branches.write(holder.slot(name), value);
        }
      }
      case "left_assignment_list", "destructured_left_assignment", "destructured_parameter" ->
          destructure(Nodes.parts(target), value, frame);
      case "element_reference" -> {
        List<SyntaxNode> parts = Nodes.parts(target);
        Value key = parts.size() == 2 ? interpreter.evaluate(parts.getLast(), frame) : UNKNOWN;
        Value receiver = interpreter.evaluate(parts.getFirst(), frame);
        interpreter.calls.send(target, frame, receiver, "[]=", Arguments.of(key, value));
      }
      case "call" -> {
        Value receiver = interpreter.evaluate(target.field("receiver"), frame);
        String setter = Nodes.methodName(target) + "=";
        interpreter.calls.send(target, frame, receiver, setter, Arguments.of(value));
      }
      default -> bindUnknown(target, frame);
    }
  }

  private void destructure(List<SyntaxNode> targets, Value value, Frame frame) {
    Arguments items = value.spread();
    for (SyntaxNode target : targets) {
      boolean rest = target.is("rest_assignment") || target.is("splat_parameter");
      assign(target, items.get(0), frame);
      items = rest ? Arguments.ANY : items.from(1);
    }
  }

  /** Makes each local that a pattern or target names unknown. */
  void bindUnknown(SyntaxNode pattern, Frame frame) {
    if (pattern.is("identifier") || pattern.is("hash_key_symbol")) {
      interpreter.branches.write(frame.variable(pattern.text()), UNKNOWN);
    } else if (!pattern.is("call")) {
      pattern.children().forEach(part -> bindUnknown(part, frame));
    }
  }
}
