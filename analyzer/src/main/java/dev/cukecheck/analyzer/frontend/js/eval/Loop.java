package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.builtin.ObjectFunctions;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/** Runs a loop round by round while its course is known, and the unknown rest as one round. */
record Loop(Interpreter interpreter, Statements statements, SyntaxNode loop, String label) {
  Completion run(Environment environment) {
    UndecidedBranch outer = interpreter.flow.branch();
    Completion end =
        loop.is("for_in_statement") ? overElements(environment) : whileTrue(environment.inner());
    interpreter.flow.setBranch(outer);
    return end.landing("break");
  }

  private Completion overElements(Environment environment) {
    Flow flow = interpreter.flow;
    Completion end = Completion.NORMAL;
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
        return end;
      }
      if (round.mayJump()) {
        flow.mayHaveJumped(loop);
      }
    }
    return end;
  }

  private Completion roundWith(Value element, Environment outer) {
    Environment environment = outer.inner();
    Targets.Mode mode = loop.field("kind") == null ? Targets.Mode.ASSIGN : Targets.Mode.DECLARE;
    new Targets(interpreter, environment, mode).bind(loop.field("left"), element);
    return round(environment);
  }

  private Completion whileTrue(Environment first) {
    statements.run(loop.field("initializer"), first);
    Environment environment = first;
    Completion end = Completion.NORMAL;
    Truth goesOn = loop.is("do_statement") ? Truth.YES : test(environment);
    while (goesOn == Truth.YES) {
      Completion round = round(environment);
      end = end.then(round);
      if (!round.proceeds()) {
        return end;
      }
      environment = environment.nextRound();
      interpreter.evaluate(loop.field("increment"), environment);
      goesOn = test(environment);
      if (goesOn == Truth.YES && round.mayJump()) {
        goesOn = Truth.MAYBE;
      }
    }
    Environment rest = environment;
    return goesOn == Truth.NO
        ? end
        : end.or(interpreter.flow.repeatedly(loop, () -> wholeRound(rest)));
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
