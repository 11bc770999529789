package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.FALSE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.TRUE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Executes statements. */
record Statements(Interpreter go) {
  private static final Pattern FAILURE = Pattern.compile("\\w*[eE]rr\\w* != nil");
  private static final int MAX_TURNS = 1_000;

  /** How a statement ends. */
  enum Flow {
    NEXT,
    BREAK,
    CONTINUE,
    RETURN
  }

  Flow block(@Nullable SyntaxNode block, Environment scope) {
    for (SyntaxNode statement : Nodes.statements(block)) {
      Flow flow = execute(statement, scope);
      if (flow != Flow.NEXT) {
        return flow;
      }
    }
    return Flow.NEXT;
  }

  private Flow execute(@Nullable SyntaxNode node, Environment scope) {
    if (node == null) {
      return Flow.NEXT;
    }
    go.budget.enter();
    Flow flow =
        switch (node.type()) {
          case "block" -> block(node, scope.block());
          case "if_statement" -> choose(node, scope.block());
          case "expression_switch_statement", "type_switch_statement", "select_statement" ->
              select(node, scope.block());
          case "for_statement" -> loop(node, scope.block());
          case "labeled_statement" -> execute(node.children().getLast(), scope);
          case "break_statement" -> Flow.BREAK;
          case "continue_statement" -> Flow.CONTINUE;
          case "return_statement" -> {
            SyntaxNode results = node.firstChild();
            go.calls.giveBack(results == null ? List.of() : results.children(), scope);
            yield Flow.RETURN;
          }
          default -> {
            simple(node, scope);
            yield Flow.NEXT;
          }
        };
    go.budget.leave();
    return flow;
  }

  private void simple(SyntaxNode node, Environment scope) {
    switch (node.type()) {
      case "expression_statement", "go_statement", "defer_statement" ->
          go.evaluate(node.firstChild(), scope);
      case "var_declaration", "const_declaration" ->
          node.outermost(part -> part.type().endsWith("_spec"))
              .forEach(spec -> go.declare(spec, scope));
      case "type_declaration" ->
          node.children()
              .forEach(spec -> scope.types.put(spec.textOf("name"), spec.children().getLast()));
      case "short_var_declaration", "assignment_statement" -> {
        List<SyntaxNode> targets = node.childrenOf("left");
        String operator = node.textOf("operator").replace("=", "");
        List<Value> values = go.values(node.childrenOf("right"), targets.size(), scope);
        bind(
            node,
            operator.isEmpty() || targets.isEmpty()
                ? values
                : List.of(
                    go.operators.binary(
                        operator, go.evaluate(targets.getFirst(), scope), values.getFirst())),
            scope);
      }
      case "inc_statement", "dec_statement" -> {
        SyntaxNode target = node.children().getFirst();
        var step = new Value.Int(node.is("inc_statement") ? 1 : -1);
        go.assign(target, go.operators.binary("+", go.evaluate(target, scope), step), scope);
      }
      default -> {}
    }
  }

  private void bind(SyntaxNode node, List<Value> values, Environment scope) {
    List<SyntaxNode> targets = node.childrenOf("left");
    for (int i = 0; i < Math.min(targets.size(), values.size()); i++) {
      String name = targets.get(i).text();
      if (node.child(":=") != null && !scope.variables.containsKey(name)) {
        scope.variables.put(name, go.branches.variable(values.get(i)));
      } else {
        go.assign(targets.get(i), values.get(i), scope);
      }
    }
  }

  private Flow choose(SyntaxNode node, Environment scope) {
    execute(node.field("initializer"), scope);
    SyntaxNode consequence = node.field("consequence");
    Value truth = go.evaluate(node.field("condition"), scope);
    // A suite that fails to set itself up runs no step, so that way is of no interest.
    if (truth == FALSE
        || (FAILURE.matcher(node.textOf("condition")).matches() && givesUp(consequence))) {
      return execute(node.field("alternative"), scope);
    }
    return truth == TRUE
        ? execute(consequence, scope)
        : either(
            node,
            List.of(
                () -> execute(consequence, scope),
                () -> execute(node.field("alternative"), scope)));
  }

  private static boolean givesUp(@Nullable SyntaxNode block) {
    List<SyntaxNode> statements = Nodes.statements(block);
    return !statements.isEmpty() && statements.getLast().is("return_statement");
  }

  /** Where only some ways leave, the code that follows is itself under a condition. */
  private Flow either(SyntaxNode at, List<Supplier<Flow>> ways) {
    List<Flow> flows = go.branches.either(at, ways).stream().distinct().toList();
    if (flows.size() == 1) {
      return flows.getFirst();
    }
    go.branches.condition = go.branches.label(at, ways.size());
    return Flow.NEXT;
  }

  private Flow select(SyntaxNode node, Environment scope) {
    execute(node.field("initializer"), scope);
    Value subject = node.field("value") == null ? TRUE : go.evaluate(node.field("value"), scope);
    node.childrenOf("alias")
        .forEach(name -> scope.variables.put(name.text(), go.branches.variable(subject)));
    List<SyntaxNode> cases =
        node.children().stream().filter(child -> child.type().endsWith("_case")).toList();
    var ways = new ArrayList<Supplier<Flow>>();
    Value matches = FALSE;
    for (int i = 0; i < cases.size() && matches != TRUE; i++) {
      SyntaxNode one = cases.get(i);
      matches = one.is("expression_case") || one.is("default_case") ? FALSE : UNKNOWN;
      for (SyntaxNode option : one.childrenOf("value")) {
        matches =
            go.operators.binary(
                "||", matches, go.operators.binary("==", subject, go.evaluate(option, scope)));
      }
      if (matches != FALSE) {
        ways.add(() -> take(cases, one, scope));
      }
    }
    if (matches != TRUE) {
      ways.add(() -> take(cases, node.child("default_case"), scope));
    }
    return ways.size() == 1 ? ways.getFirst().get() : either(node, ways);
  }

  private Flow take(List<SyntaxNode> cases, @Nullable SyntaxNode one, Environment scope) {
    Flow flow = block(one, scope.block());
    boolean fallsThrough =
        Nodes.statements(one).stream().anyMatch(last -> last.is("fallthrough_statement"));
    if (flow == Flow.NEXT && fallsThrough && !cases.getLast().equals(one)) {
      return take(cases, cases.get(cases.indexOf(one) + 1), scope);
    }
    return flow == Flow.BREAK ? Flow.NEXT : flow;
  }

  private Flow loop(SyntaxNode node, Environment scope) {
    SyntaxNode head = node.children().getFirst();
    if (head.is("range_clause")) {
      return range(node, head, scope);
    }
    execute(head.field("initializer"), scope);
    SyntaxNode test = head.is("for_clause") ? head.field("condition") : head;
    Value truth = go.evaluate(test, scope);
    for (int turn = 0; truth == TRUE && turn < MAX_TURNS; turn++) {
      Flow flow = turn(node, scope.block("#" + turn));
      if (flow != Flow.NEXT) {
        return flow == Flow.RETURN ? flow : Flow.NEXT;
      }
      execute(head.field("update"), scope);
      truth = go.evaluate(test, scope);
    }
    if (truth != FALSE) {
      scope.variables.values().forEach(counter -> go.branches.assign(counter, UNKNOWN));
      go.branches.maybe(node, () -> turn(node, scope.block()));
    }
    return Flow.NEXT;
  }

  private Flow turn(SyntaxNode loop, Environment scope) {
    String outer = go.branches.condition;
    Flow flow = block(loop.field("body"), scope.block());
    go.branches.condition = outer;
    return flow == Flow.CONTINUE ? Flow.NEXT : flow;
  }

  private Flow range(SyntaxNode loop, SyntaxNode head, Environment scope) {
    Value source = go.evaluate(head.field("right"), scope);
    List<Value> possible =
        (source instanceof Value.Table table ? table.entries().value : source).alternatives();
    List<Value> elements =
        possible.size() == 1
            ? elements(possible.getFirst())
            : possible.stream().flatMap(one -> elements(one).stream()).distinct().toList();
    if (elements.isEmpty() && go.deferred) {
      elements = List.of(UNKNOWN);
    }
    for (int i = 0; i < elements.size(); i++) {
      Value element = elements.get(i);
      boolean counted =
          source instanceof Value.Int || (source instanceof Items && element != UNKNOWN);
      List<Value> values =
          source instanceof Value.Table && element instanceof Items entry
              ? entry.values()
              : List.of(counted ? new Value.Int(i) : UNKNOWN, element);
      Environment inner = scope.block("#" + i);
      bind(head, values, inner);
      // A map has no order, so none of its turns is sure to come first.
      if (!counted
          && !(source instanceof Value.OneOf
              && possible.stream()
                  .allMatch(one -> one instanceof Items all && all.values().contains(element)))) {
        go.branches.maybe(loop, () -> turn(loop, inner));
        continue;
      }
      Flow flow = turn(loop, inner);
      if (flow != Flow.NEXT) {
        return flow == Flow.RETURN ? flow : Flow.NEXT;
      }
    }
    return Flow.NEXT;
  }

  /** The elements of a collection, with an unknown one for any number that are not known. */
  static List<Value> elements(Value collection) {
    return switch (collection) {
      case Items(List<Value> items, boolean open) ->
          open && items.isEmpty() ? List.of(UNKNOWN) : items;
      case Value.Int(long count) when count <= MAX_TURNS ->
          LongStream.range(0, count).<Value>mapToObj(Value.Int::new).toList();
      case Value.Plain.NIL -> List.of();
      case Value.Plain.SETTING -> List.of(collection);
      case Value.Method part when part.receiver().struct() != null -> List.of(part);
      default -> List.of(UNKNOWN);
    };
  }
}
