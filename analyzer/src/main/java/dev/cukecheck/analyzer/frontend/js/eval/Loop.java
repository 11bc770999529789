package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.builtin.ObjectFunctions;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/** Runs a loop round by round while its course is known, and the unknown rest as one round. */
final class Loop {
  private final Interpreter interpreter;
  private final Flow flow;
  private final Statements statements;
  private final SyntaxNode loop;
  private final String label;
  private Completion end = Completion.NORMAL;

  Loop(Interpreter interpreter, Statements statements, SyntaxNode loop, String label) {
    this.interpreter = interpreter;
    this.flow = interpreter.flow();
    this.statements = statements;
    this.loop = loop;
    this.label = label;
  }

  Completion run(Environment environment) {
    if (loop.is("for_in_statement")) {
      overElements(environment);
    } else {
      whileTrue(environment.inner());
    }
    return end;
  }

  private void overElements(Environment environment) {
    Value subject = interpreter.evaluate(loop.field("right"), environment);
    List<Value> elements =
        loop.child("of") != null ? JsArray.elementsOf(subject) : ObjectFunctions.keys(subject);
    // After load time, an empty collection may have been filled.
    for (Value element :
        elements.isEmpty() && flow.isDeferred() ? List.<Value>of(REST) : elements) {
      if (element.equals(REST)) {
        end = end.or(flow.repeatedly(loop, () -> roundWith(ANY, environment)));
        continue;
      }
      Completion round = roundWith(element, environment);
      end = end.then(round);
      if (!round.proceeds()) {
        return;
      }
      if (round.mayJump()) {
        flow.mayHaveJumped(loop);
      }
    }
  }

  private Completion roundWith(Value element, Environment outer) {
    Environment environment = outer.inner();
    Targets.Mode mode = loop.field("kind") == null ? Targets.Mode.ASSIGN : Targets.Mode.DECLARE;
    interpreter.targets.bind(loop.field("left"), element, mode, environment);
    return round(environment);
  }

  private void whileTrue(Environment first) {
    statements.run(loop.field("initializer"), first);
    Environment environment = first;
    Truth goesOn = loop.is("do_statement") ? Truth.YES : test(environment);
    while (goesOn == Truth.YES) {
      Completion round = round(environment);
      end = end.then(round);
      if (!round.proceeds()) {
        return;
      }
      environment = environment.nextRound();
      interpreter.evaluate(loop.field("increment"), environment);
      goesOn = test(environment);
      if (goesOn == Truth.YES && round.mayJump()) {
        goesOn = Truth.MAYBE;
      }
    }
    if (goesOn == Truth.MAYBE) {
      Environment rest = environment;
      end = end.or(flow.repeatedly(loop, () -> wholeRound(rest)));
    }
  }

  private Completion wholeRound(Environment environment) {
    Completion round = round(environment);
    interpreter.evaluate(loop.field("increment"), environment);
    test(environment);
    return round;
  }

  private Completion round(Environment environment) {
    return statements
        .run(loop.field("body"), environment)
        .landing("continue")
        .landing("continue" + label);
  }

  private Truth test(Environment environment) {
    SyntaxNode condition = loop.field("condition");
    if (condition == null || condition.is("empty_statement")) {
      return Truth.YES;
    }
    return interpreter.test(
        condition.is("expression_statement") ? condition.firstChild() : condition, environment);
  }
}
