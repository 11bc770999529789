package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the statements of one function call or module. Where a test is unknown, all branches run.
 */
final class Statements {
  private final Interpreter interpreter;
  private final Flow flow;
  private @Nullable Value returned;

  Statements(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow;
  }

  /** Runs a function's body, and gives its result. */
  Value runFunction(SyntaxNode body, Environment environment) {
    new Declarations(interpreter, environment).hoistVars(body);
    Completion end = block(body.children(), environment);
    if (returned == null) {
      return end.proceeds() ? UNDEFINED : ANY;
    }
    return end.proceeds() ? Values.either(returned, UNDEFINED) : returned;
  }

  Completion run(@Nullable SyntaxNode statement, Environment environment) {
    if (statement == null) {
      return Completion.NORMAL;
    }
    flow.budget().enter();
    Completion end = dispatch(statement, environment);
    flow.budget().leave();
    return end;
  }

  Completion block(List<SyntaxNode> statements, Environment environment) {
    new Declarations(interpreter, environment).hoist(statements);
    UndecidedBranch outer = flow.branch();
    Completion end = Completion.NORMAL;
    for (SyntaxNode statement : statements) {
      Completion last = run(statement, environment);
      end = end.then(last);
      if (!last.proceeds()) {
        break;
      }
      if (last.mayJump()) {
        flow.mayHaveJumped(statement);
      }
    }
    flow.setBranch(outer);
    return end;
  }

  private Completion dispatch(SyntaxNode statement, Environment environment) {
    return switch (statement.type()) {
      case "statement_block" -> block(statement.children(), environment.inner());
      case "if_statement" -> branch(statement, environment);
      case "else_clause" -> run(statement.firstChild(), environment);
      case "switch_statement" -> choose(statement, environment.inner());
      case "try_statement" -> attempt(statement, environment);
      case "for_statement", "for_in_statement", "while_statement", "do_statement" ->
          new Loop(interpreter, this, statement, "").run(environment);
      case "labeled_statement" -> labeled(statement, environment);
      case "break_statement" -> Completion.jump("break" + Nodes.name(statement, "label"));
      case "continue_statement" -> Completion.jump("continue" + Nodes.name(statement, "label"));
      case "throw_statement" -> Completion.THROWN;
      case "return_statement" -> {
        SyntaxNode result = statement.firstChild();
        Value value = result == null ? UNDEFINED : interpreter.evaluate(result, environment);
        returned = returned == null ? value : Values.either(returned, value);
        yield Completion.jump("return");
      }
      case "ERROR" -> {
        statement.children().forEach(piece -> run(piece, environment));
        yield Completion.NORMAL;
      }
      default -> {
        new Declarations(interpreter, environment).run(statement);
        yield Completion.NORMAL;
      }
    };
  }

  private Completion branch(SyntaxNode statement, Environment environment) {
    Supplier<Completion> then = () -> run(statement.field("consequence"), environment);
    Supplier<Completion> otherwise = () -> run(statement.field("alternative"), environment);
    return switch (interpreter.test(statement.field("condition"), environment)) {
      case YES -> then.get();
      case NO -> otherwise.get();
      case MAYBE -> flow.perhaps(statement, then).or(flow.perhaps(statement, otherwise));
    };
  }

  private Completion choose(SyntaxNode statement, Environment environment) {
    Value value = interpreter.evaluate(statement.field("value"), environment);
    List<SyntaxNode> cases = statement.childrenOf("body");
    var entries = new ArrayList<Integer>();
    Truth matched = Truth.NO;
    for (int at = 0; at < cases.size() && matched != Truth.YES; at++) {
      SyntaxNode label = cases.get(at).field("value");
      if (label != null) {
        matched =
            flow.isDeferred()
                ? Truth.MAYBE
                : Truth.same(value, interpreter.evaluate(label, environment));
        if (matched != Truth.NO) {
          entries.add(at);
        }
      }
    }
    if (matched != Truth.YES) {
      entries.add((int) cases.stream().takeWhile(each -> !each.is("switch_default")).count());
    }
    Completion end = Completion.THROWN;
    for (int entry : entries) {
      // Labels without statements of their own lead to the same code as the next.
      if (entries.contains(entry + 1) && cases.get(entry).fields("body").isEmpty()) {
        continue;
      }
      List<SyntaxNode> body =
          cases.stream().skip(entry).flatMap(each -> each.fields("body").stream()).toList();
      Supplier<Completion> rest = () -> block(body, environment);
      end = end.or(entries.size() == 1 ? rest.get() : flow.perhaps(statement, rest));
    }
    return end.landing("break");
  }

  private Completion attempt(SyntaxNode statement, Environment environment) {
    Completion end = run(statement.field("body"), environment);
    SyntaxNode handler = statement.field("handler");
    if (handler != null) {
      Environment scope = environment.inner();
      Nodes.declaredNames(handler.field("parameter"))
          .forEach(name -> scope.declare(name, ANY, false));
      end = end.or(flow.perhaps(handler, () -> run(handler.field("body"), scope)));
    }
    SyntaxNode finalizer = statement.field("finalizer");
    Completion last = run(finalizer == null ? null : finalizer.field("body"), environment);
    return last.proceeds() ? last.then(end) : last;
  }

  private Completion labeled(SyntaxNode statement, Environment environment) {
    String label = Nodes.name(statement, "label");
    SyntaxNode body = statement.field("body");
    Completion end =
        body != null && body.type().matches("(for|for_in|while|do)_statement")
            ? new Loop(interpreter, this, body, label).run(environment)
            : run(body, environment);
    return end.landing("break" + label);
  }
}
