package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Host.Call;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Follows calls. Those that deal with the host are followed to their end. Others only help to know
 * a value, so they get little work and depth, and the application under test stays unread.
 */
final class Calls {
  private static final long STEPS_PER_HELPER = 5_000;
  private static final int MAX_HELPER_DEPTH = 4;
  private static final int MAX_RECURSION = 3;

  private record Frame(SyntaxNode function, List<Value> results) {}

  final Deque<SyntaxNode> sites = new ArrayDeque<>();
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Interpreter go;
  private int helperDepth;

  Calls(Interpreter go) {
    this.go = go;
  }

  Value evaluate(SyntaxNode node, Environment scope) {
    Value callee = go.evaluate(node.field("function"), scope);
    var arguments = new ArrayList<Value>();
    for (SyntaxNode written : node.childrenOf("arguments")) {
      arguments.add(go.evaluate(written, scope).map(value -> placed(value, written)));
    }
    return dispatch(callee, new Call(node, arguments, scope));
  }

  /** A text from a constant or a table is supplied by the first call that is given it. */
  private Value placed(Value value, SyntaxNode argument) {
    if (!(value instanceof Value.Text(String text, SyntaxNode origin))) {
      return value;
    }
    return origin != null
            && Stream.concat(Stream.of(argument), sites.stream())
                .anyMatch(site -> Nodes.supplies(site, origin))
        ? value
        : new Value.Text(text, argument);
  }

  Value dispatch(Value callee, Call call) {
    List<Value> callees = callee.alternatives().stream().filter(one -> one != NIL).toList();
    if (callees.size() > 1) {
      List<Supplier<Value>> ways =
          callees.stream().<Supplier<Value>>map(one -> () -> dispatch(one, call)).toList();
      return Value.oneOf(go.branches.either(call.node(), ways).stream());
    }
    Value only = callees.isEmpty() ? UNKNOWN : callees.getFirst();
    if (only instanceof Func function && function.node().field("body") != null) {
      return follow(function, call);
    }
    Value result = go.host.call(only, call);
    result = result != null ? result : go.library.call(only, call);
    return result != null ? result : unread(call);
  }

  private Value follow(Func function, Call call) {
    boolean needed =
        go.host.needs(function.node())
            || !hosted(function.receiver()).isEmpty()
            || call.arguments().stream().anyMatch(argument -> !hosted(argument).isEmpty());
    boolean recurses =
        frames.stream().filter(frame -> frame.function().equals(function.node())).count()
            >= MAX_RECURSION;
    List<Value> arguments = packed(function, call);
    if (needed && !recurses) {
      return enter(function, arguments, call.node());
    }
    var result = new ArrayList<Value>();
    if (!recurses && helperDepth < MAX_HELPER_DEPTH) {
      helperDepth++;
      try {
        go.budget.within(
            STEPS_PER_HELPER, () -> result.add(enter(function, arguments, call.node())));
      } finally {
        helperDepth--;
      }
    }
    if (result.isEmpty()) {
      forget(function.receiver());
      unread(call);
    }
    return result.isEmpty() || result.getFirst() == UNKNOWN ? byType(function) : result.getFirst();
  }

  /** The arguments, with those of a variadic parameter as one. */
  private static List<Value> packed(Func function, Call call) {
    List<Nodes.Parameter> parameters = function.parameters();
    List<Value> given = call.arguments();
    int last = parameters.size() - 1;
    if (last < 0
        || !parameters.getLast().variadic()
        || given.size() < last
        || Nodes.spreads(call.node())) {
      return given;
    }
    return Stream.concat(
            given.stream().limit(last), Stream.of(new Items(given.subList(last, given.size()))))
        .toList();
  }

  /** What is known of a function's results from their types alone. */
  private Value byType(Func function) {
    return results(
        Nodes.parameters(function.node(), "result").stream()
            .map(result -> go.types.zero(result.type(), function.scope(), true))
            .toList());
  }

  private static Value results(List<Value> values) {
    return values.size() == 1 ? values.getFirst() : new Items(values);
  }

  Value enter(Func function, List<Value> arguments, SyntaxNode site) {
    SyntaxNode node = function.node();
    String distinction = node.textOf("name") + "(" + site.textOf("arguments").hashCode() + ")";
    Environment scope = function.scope().block(distinction);
    go.reached.add(scope.file());
    List<Value> self = function.receiver() == NIL ? List.of() : List.of(function.receiver());
    declare(node, "receiver", self, scope);
    declare(node, "parameters", arguments, scope);
    declare(node, "result", List.of(), scope);
    var frame = new Frame(node, new ArrayList<>());
    String condition = go.branches.condition;
    frames.push(frame);
    sites.push(site);
    try {
      go.statements.block(node.field("body"), scope);
    } finally {
      frames.pop();
      sites.pop();
      go.branches.condition = condition;
    }
    return Value.oneOf(frame.results().stream());
  }

  private void declare(SyntaxNode function, String field, List<Value> values, Environment scope) {
    List<Nodes.Parameter> parameters = Nodes.parameters(function, field);
    for (int i = 0; i < parameters.size(); i++) {
      Nodes.Parameter parameter = parameters.get(i);
      if (!parameter.name().equals("_")) {
        Value value =
            i < values.size() && values.get(i) != UNKNOWN
                ? values.get(i)
                : parameter.variadic()
                    ? UNKNOWN
                    : go.types.zero(parameter.type(), scope, !field.equals("result"));
        scope.variables.put(parameter.name(), go.branches.variable(value));
      }
    }
  }

  /** Notes what a {@code return} gives. Without expressions, that is the named results. */
  void giveBack(List<SyntaxNode> expressions, Environment scope) {
    Frame frame = frames.element();
    List<Value> values =
        expressions.isEmpty()
            ? Nodes.parameters(frame.function(), "result").stream()
                .map(named -> go.names.lookUp(named.name(), scope))
                .toList()
            : go.values(expressions, expressions.size(), scope);
    frame.results().add(results(values));
  }

  /**
   * Code that is not read may call the functions that it is given, and change what they point at.
   */
  private Value unread(Call call) {
    List<SyntaxNode> written = call.node().childrenOf("arguments");
    for (int i = 0; i < call.arguments().size(); i++) {
      Value argument = call.argument(i);
      hosted(argument).forEach(object -> go.host.escaped(object, call));
      forget(argument);
      if (argument instanceof Func callback
          && (callback.node().is("func_literal") || go.host.needs(callback.node()))) {
        follow(callback, new Call(call.node(), List.of(), call.scope()));
      } else if (i < written.size()
          && written.get(i).textOf("operator").equals("&")
          && argument.struct() == null) {
        go.assign(written.get(i), UNKNOWN, call.scope());
      }
    }
    return UNKNOWN;
  }

  private void forget(Value value) {
    if (value instanceof Value.Pointer(Struct struct)) {
      struct.open = true;
      for (Variable field : struct.fields.values()) {
        if (field.value.isScalar()) {
          go.branches.assign(field, Value.oneOf(Stream.of(field.value, UNKNOWN)));
        }
      }
    }
  }

  /** The host's objects that a value is or holds. */
  private List<Struct> hosted(Value value) {
    var found = new ArrayList<Struct>();
    collect(value, found, new HashSet<>());
    return found;
  }

  private void collect(Value value, List<Struct> found, Set<Struct> seen) {
    go.budget.spend(1);
    Struct struct = value.struct();
    if (struct != null && go.isHosted(struct)) {
      found.add(struct);
    } else if (struct != null && seen.add(struct)) {
      struct.fields.values().forEach(field -> collect(field.value, found, seen));
    } else if (value instanceof Value.Method method) {
      collect(method.receiver(), found, seen);
    } else if (value instanceof Items items) {
      items.values().forEach(one -> collect(one, found, seen));
    } else if (value instanceof Value.OneOf several) {
      several.values().forEach(one -> collect(one, found, seen));
    }
  }
}
