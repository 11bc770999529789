package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs statements. Where a condition is unknown, it takes every branch. */
record Statements(Interpreter interpreter) {
  /** How a statement ends. */
  enum Flow {
    NEXT,
    CONTINUE,
    BREAK,
    LEAVE
  }

  Flow block(@Nullable SyntaxNode block, Frame frame) {
    for (SyntaxNode statement : Nodes.parts(block)) {
      interpreter.budget.enter();
      Flow flow = statement(statement, frame);
      interpreter.budget.leave();
      if (flow != Flow.NEXT) {
        return flow;
      }
    }
    return Flow.NEXT;
  }

  private Flow statement(SyntaxNode node, Frame frame) {
    return switch (node.type()) {
      case "if_statement" -> conditional(node, node.fields("alternative"), frame);
      case "for_statement" -> loop(node, Items.of(value(node.field("right"), frame)), frame);
      case "while_statement" -> {
        value(node.field("condition"), frame);
        yield loop(node, Items.of(UNKNOWN), frame);
      }
      case "try_statement" -> attempt(node, frame);
      case "with_statement" -> {
        value(node.child("with_clause"), frame);
        yield block(node.field("body"), frame);
      }
      case "return_statement" -> {
        frame.result = Texts.either(frame.result, value(Nodes.first(node), frame));
        yield Flow.LEAVE;
      }
      case "raise_statement" -> Flow.LEAVE;
      case "continue_statement" -> Flow.CONTINUE;
      case "break_statement" -> Flow.BREAK;
      default -> {
        simple(node, frame);
        yield Flow.NEXT;
      }
    };
  }

  private void simple(SyntaxNode node, Frame frame) {
    switch (node.type()) {
      case "import_statement", "import_from_statement" ->
          interpreter.modules().importStatement(node, frame);
      case "function_definition", "class_definition" ->
          frame.set(node.textOf("name"), define(node, frame));
      case "decorated_definition" -> decorate(node, frame);
      case "global_statement", "nonlocal_statement" ->
          Nodes.parts(node).forEach(name -> frame.outerNames.add(name.text()));
      case "match_statement" -> {
        for (SyntaxNode clause : node.childrenOf("body")) {
          optional(clause, frame, () -> block(clause.field("consequence"), frame));
        }
      }
      case "ERROR" -> block(node, frame);
      default -> value(node, frame);
    }
  }

  private Value define(SyntaxNode node, Frame frame) {
    if (node.is("function_definition")) {
      return interpreter.closure(node, frame);
    }
    Frame members = frame.inner(Frame.Kind.CLASS, frame);
    block(node.field("body"), members);
    String bases = node.textOf("superclasses");
    boolean isWhole = bases.matches("(?:[(), ]|enum\\.|(?:Int|Str)?Enum|object|str|int|float)*+");
    // The members of an enum are not the values that are written.
    return bases.contains("Enum")
        ? new Value.Namespace(
            frame.inner(Frame.Kind.CLASS, frame),
            isWhole && !members.variables.containsKey("pattern"))
        : new Value.Namespace(members, isWhole);
  }

  /** A decorator that is not followed is taken to leave the function's steps and types alone. */
  private void decorate(SyntaxNode node, Frame frame) {
    List<SyntaxNode> parts = Nodes.parts(node);
    SyntaxNode definition = parts.getLast();
    List<SyntaxNode> written =
        parts.stream()
            .limit(parts.size() - 1)
            .map(part -> Objects.requireNonNullElse(Nodes.first(part), part))
            .toList();
    written.forEach(expression -> interpreter.decorated.put(expression, definition));
    List<Value> decorators = written.stream().map(each -> value(each, frame)).toList();
    Value value = define(definition, frame);
    for (int i = decorators.size() - 1; i >= 0; i--) {
      Value result = interpreter.call(decorators.get(i), Call.of(written.get(i), frame, value));
      value = result == UNKNOWN ? value : result;
    }
    frame.set(definition.textOf("name"), value);
  }

  private Flow conditional(SyntaxNode clause, List<SyntaxNode> later, Frame frame) {
    if (clause.is("else_clause")) {
      return block(clause.field("body"), frame);
    }
    Supplier<Flow> taken = () -> block(clause.field("consequence"), frame);
    Supplier<Flow> otherwise =
        () ->
            later.isEmpty()
                ? Flow.NEXT
                : conditional(later.getFirst(), later.subList(1, later.size()), frame);
    return switch (Expressions.truth(value(clause.field("condition"), frame))) {
      case TRUE -> taken.get();
      case FALSE -> otherwise.get();
      default ->
          branch(clause, frame, taken, later.isEmpty() ? clause : later.getFirst(), otherwise);
    };
  }

  private void optional(SyntaxNode cause, Frame frame, Supplier<Flow> code) {
    branch(cause, frame, code, cause, () -> Flow.NEXT);
  }

  /** Takes both ways, and leaves in each variable what stands for both of its values. */
  private Flow branch(
      SyntaxNode firstCause,
      Frame frame,
      Supplier<Flow> first,
      SyntaxNode secondCause,
      Supplier<Flow> second) {
    interpreter.budget.spend(frame.variables.size() / 8);
    var before = new LinkedHashMap<>(frame.variables);
    Flow one = interpreter.perhaps(firstCause, first);
    var afterFirst = new LinkedHashMap<>(frame.variables);
    frame.variables.clear();
    frame.variables.putAll(before);
    Flow other = interpreter.perhaps(secondCause, second);
    if (other == Flow.LEAVE) {
      frame.variables.putAll(afterFirst);
    } else if (one != Flow.LEAVE) {
      afterFirst.forEach((name, value) -> frame.variables.merge(name, value, this::either));
    }
    if (one != other && frame.kind() == Frame.Kind.FUNCTION) {
      interpreter.condition = firstCause.span().place();
    }
    return one == other ? one : Flow.NEXT;
  }

  private Value either(Value a, Value b) {
    return a.equals(b) ? a : Texts.either(interpreter.resolve(a), interpreter.resolve(b));
  }

  private Flow loop(SyntaxNode node, Items items, Frame frame) {
    // A second round shows what one round leaves to the next.
    boolean accumulates =
        items.inexact && node.textOf("body").contains("+=") && frame.kind() == Frame.Kind.FUNCTION;
    var rounds = new ArrayList<>(items.members);
    rounds.addAll(accumulates ? items.members : List.of());
    for (Value item : rounds) {
      Supplier<Flow> round =
          () -> {
            interpreter.assign(node.field("left"), item, frame);
            return block(node.field("body"), frame);
          };
      if (items.inexact) {
        optional(node, frame, round);
      } else {
        Flow flow = round.get();
        if (flow == Flow.LEAVE || flow == Flow.BREAK) {
          return flow == Flow.LEAVE ? flow : Flow.NEXT;
        }
      }
    }
    node.fields("alternative")
        .forEach(last -> optional(last, frame, () -> block(last.field("body"), frame)));
    return Flow.NEXT;
  }

  /** The body is taken to succeed, so a fallback for a failed import changes no name of it. */
  private Flow attempt(SyntaxNode node, Frame frame) {
    Flow flow = block(node.field("body"), frame);
    for (SyntaxNode clause : Nodes.parts(node)) {
      if (clause.is("except_clause")) {
        var kept = new HashMap<>(frame.variables);
        kept.values().removeIf(value -> value instanceof Value.Text);
        Flow tried = flow;
        flow = branch(clause, frame, () -> block(clause.child("block"), frame), node, () -> tried);
        frame.variables.putAll(kept);
      } else if (clause.is("else_clause") || clause.is("finally_clause")) {
        Flow last = block(clause.child("block"), frame);
        flow = clause.is("finally_clause") && last != Flow.NEXT ? last : flow;
      }
    }
    return flow;
  }

  private Value value(@Nullable SyntaxNode expression, Frame frame) {
    return interpreter.expressions.value(expression, frame);
  }
}
