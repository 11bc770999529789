package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Struct;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the steps that a handler runs by returning {@code godog.Steps}. */
final class NestedSteps {
  /** The evaluator knows one kind of hole, so an argument is that followed by its capture's. */
  private static final Pattern ARGUMENT = Pattern.compile(Holes.ANYTHING + "(?=[\uFDD1-\uFDEE])");

  private NestedSteps() {}

  static void collect(StepDefinition caller, Func handler, GlueBuilder glue, Interpreter go) {
    if (!Godog.nameOf(go.typeOf(handler.node().field("result"), handler.scope())).equals("Steps")) {
      return;
    }
    int count = Definitions.argumentsOf(handler, go).size();
    var arguments = new ArrayList<Value>();
    if (handler.parameters().size() > count) {
      arguments.add(Value.Plain.UNKNOWN);
    }
    for (int i = 0; i < count; i++) {
      arguments.add(new Value.Text(Holes.ANYTHING + Holes.capture(i)));
    }
    for (Value result : go.callLater(handler, arguments).alternatives()) {
      boolean isEmpty = result == Value.Plain.NIL || result instanceof Struct;
      List<Value> steps =
          result instanceof Value.Items all ? all.values() : isEmpty ? List.of() : List.of(result);
      steps.stream()
          .flatMap(step -> step.alternatives().stream())
          .forEach(step -> add(step, caller, glue));
    }
  }

  private static void add(Value step, StepDefinition caller, GlueBuilder glue) {
    SyntaxNode origin = step instanceof Value.Text written ? written.origin() : null;
    Span span = origin == null ? caller.span() : origin.span();
    String text = Holes.merged(ARGUMENT.matcher(step.marked()).replaceAll(""));
    if (Holes.blur(text).equals(text)) {
      glue.add(new NestedStep.Written(span, Holes.partial(text)));
    } else {
      glue.addTemplate(span, Holes.partial(text));
      glue.addComputed(span, text, caller, Keyword.ANY);
    }
  }
}
