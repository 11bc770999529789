package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Struct;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the steps that a handler runs by returning {@code godog.Steps}. */
final class NestedSteps {
  /** An argument is a hole followed by its mark, from the code points that Unicode sets aside. */
  private static final char FIRST_MARK = '\uFDD1';

  private static final int MARKS = 16;
  private static final Pattern HOLES =
      Pattern.compile("(?:" + PartialText.HOLE + "[\uFDD1-\uFDE0]?)++");

  private NestedSteps() {}

  static void collect(StepDefinition caller, Func handler, GlueBuilder glue, Interpreter go) {
    if (!Godog.nameOf(go.typeOf(handler.node().field("result"), handler.scope())).equals("Steps")) {
      return;
    }
    int count = Definitions.argumentsOf(handler, go).size();
    var arguments = new ArrayList<Value>();
    if (Nodes.parameters(handler.node(), "parameters").size() > count) {
      arguments.add(Value.Plain.UNKNOWN);
    }
    for (int i = 0; i < Math.min(count, MARKS); i++) {
      arguments.add(new Value.Text(PartialText.HOLE + (char) (FIRST_MARK + i)));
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
    PartialText text =
        PartialText.ofMarked(HOLES.matcher(step.marked()).replaceAll(PartialText.HOLE));
    List<Integer> captures =
        HOLES
            .matcher(step.marked())
            .results()
            .map(
                hole ->
                    hole.group().length() == 2
                        ? Math.max(-1, hole.group().charAt(1) - FIRST_MARK)
                        : -1)
            .toList();
    if (captures.stream().allMatch(capture -> capture < 0)) {
      glue.add(new NestedStep.Written(span, text));
    } else {
      glue.addTemplate(span, text);
      glue.add(new NestedStep.Forwarded(span, text, caller, captures));
    }
  }
}
