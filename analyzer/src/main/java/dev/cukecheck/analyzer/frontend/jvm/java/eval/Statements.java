package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the body of one method or lambda, once. */
final class Statements {
  /** How a statement ends. */
  private enum Exit {
    NORMAL,
    CONTINUE,
    BREAK,
    RETURN
  }

  private final Evaluator evaluator;
  private Value result = Value.unknown();

  /** Whether a jump under an unknown condition may have skipped what follows. */
  private boolean mayHaveLeft;

  Statements(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** What a block returns. */
  Value result(SyntaxNode body, Frame frame) {
    run(body, frame);
    return mayHaveLeft ? Value.unknown() : result;
  }

  private Exit run(@Nullable SyntaxNode node, Frame frame) {
    if (node == null) {
      return Exit.NORMAL;
    }
    if (mayHaveLeft && evaluator.isCertain()) {
      return perhaps(List.of(node), frame);
    }
    return evaluator.step(() -> execute(node, frame));
  }

  private Exit execute(SyntaxNode node, Frame frame) {
    return switch (node.type()) {
      case "block", "constructor_body", "synchronized_statement", "labeled_statement" ->
          runAll(node.children(), frame.nested());
      case "try_statement", "try_with_resources_statement" -> attempt(node, frame);
      case "if_statement" -> branch(node, frame);
      case "enhanced_for_statement" -> forEach(node, frame);
      case "for_statement", "while_statement", "do_statement" -> loop(node, frame.nested());
      case "return_statement" -> {
        node.children().forEach(value -> result = evaluator.evaluate(value, frame));
        yield Exit.RETURN;
      }
      case "break_statement" -> Exit.BREAK;
      case "continue_statement" -> Exit.CONTINUE;
      default -> {
        simple(node, frame);
        yield Exit.NORMAL;
      }
    };
  }

  private void simple(SyntaxNode node, Frame frame) {
    switch (node.type()) {
      case "switch_expression" ->
          node.childrenOf("body").forEach(arm -> perhaps(arm.children(), frame.nested()));
      case "local_variable_declaration" ->
          node.fields("declarator").forEach(d -> declare(d, frame));
      case "expression_statement" -> node.children().forEach(child -> run(child, frame));
      default -> evaluator.evaluate(node, frame);
    }
  }

  private void declare(SyntaxNode declarator, Frame frame) {
    String name = declarator.textOf("name");
    SyntaxNode value = declarator.field("value");
    frame.declare(name, evaluator.evaluate(value, frame));
    if (value != null && frame.variable(name).orElseThrow() instanceof Value.Text) {
      frame.supplierOf(value).ifPresent(call -> frame.supplied(name, call));
    }
  }

  private Exit runAll(List<SyntaxNode> statements, Frame frame) {
    for (SyntaxNode statement : statements) {
      Exit exit = run(statement, frame);
      if (exit != Exit.NORMAL) {
        return exit;
      }
    }
    return Exit.NORMAL;
  }

  private Exit perhaps(List<SyntaxNode> statements, Frame frame) {
    evaluator.perhaps(
        () -> {
          Exit exit = runAll(statements, frame);
          mayHaveLeft |= exit != Exit.NORMAL;
        });
    return Exit.NORMAL;
  }

  private Exit attempt(SyntaxNode node, Frame frame) {
    Exit exit = run(node.field("body"), frame);
    for (SyntaxNode clause : node.children()) {
      if (clause.is("catch_clause")) {
        // What a handler registers is uncertain, but its jumps say nothing about the usual path.
        evaluator.perhaps(() -> evaluator.result(clause.field("body"), frame));
      } else if (clause.is("finally_clause")) {
        runAll(clause.children(), frame);
      }
    }
    return exit;
  }

  private Exit branch(SyntaxNode node, Frame frame) {
    Value condition = evaluator.evaluate(node.field("condition"), frame);
    if (condition instanceof Value.Bool(boolean holds)) {
      return run(node.field(holds ? "consequence" : "alternative"), frame);
    }
    if (initializesLazily(node, frame)) {
      return run(node.field("consequence"), frame);
    }
    perhaps(node.fields("consequence"), frame);
    return perhaps(node.fields("alternative"), frame);
  }

  /** Whether it reads {@code if (x == null) x = ...}, where nothing is known to have set x. */
  private boolean initializesLazily(SyntaxNode branch, Frame frame) {
    SyntaxNode test = branch.childrenOf("condition").stream().findFirst().orElse(branch);
    SyntaxNode consequence = branch.field("consequence");
    String name = test.textOf("left");
    return consequence != null
        && test.textOf("operator").equals("==")
        && test.textOf("right").equals("null")
        && frame.variable(name).isEmpty()
        && frame.owner().visibleField(name).filter(Member::isPrivateStatic).isPresent()
        && evaluator.evaluate(test.field("left"), frame) instanceof Value.Unknown
        && consequence.anyMatch(
            node -> node.is("assignment_expression") && node.textOf("left").equals(name));
  }

  private Exit forEach(SyntaxNode node, Frame frame) {
    Value source = evaluator.evaluate(node.field("value"), frame);
    for (Value item : Containers.itemsOf(source)) {
      Frame turn = frame.nested();
      turn.declare(node.textOf("name"), item);
      Exit exit =
          item instanceof Value.Unknown
              ? perhaps(node.fields("body"), turn)
              : run(node.field("body"), turn);
      if (exit == Exit.BREAK || exit == Exit.RETURN) {
        return exit == Exit.BREAK ? Exit.NORMAL : exit;
      }
    }
    return Exit.NORMAL;
  }

  private Exit loop(SyntaxNode node, Frame frame) {
    runAll(node.fields(node.is("do_statement") ? "body" : "init"), frame);
    // In uncertain code a counter is unknown after its first change, which ends the counted turns.
    while (evaluator.evaluate(node.field("condition"), frame)
        instanceof Value.Bool(boolean holds)) {
      Exit exit = holds ? run(node.field("body"), frame) : Exit.BREAK;
      if (exit == Exit.BREAK || exit == Exit.RETURN) {
        return exit == Exit.BREAK ? Exit.NORMAL : exit;
      }
      runAll(node.fields("update"), frame);
      if (mayHaveLeft) {
        break;
      }
    }
    // The first turn forgets what the loop changes, and the second sees it so.
    perhaps(node.fields("update"), frame);
    perhaps(node.fields("body"), frame);
    return perhaps(node.fields("body"), frame);
  }
}
