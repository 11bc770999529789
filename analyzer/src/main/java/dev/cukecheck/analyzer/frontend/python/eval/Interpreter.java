package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Closure;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs statements and calls. Where a condition is unknown, it takes every branch. */
public final class Interpreter {
  private static final long PROGRAM_STEPS = 50_000_000;
  private static final long STEPS_PER_TRIAL = 200_000;
  private static final int MAX_DEPTH = 1_000;

  /** How a statement ends. */
  private enum Flow {
    NEXT,
    CONTINUE,
    BREAK,
    LEAVE
  }

  final Budget budget = new Budget(PROGRAM_STEPS, MAX_DEPTH);
  final Host host;
  final Expressions expressions;
  final StandardLibrary library;
  private final Modules modules;
  private final Set<SyntaxNode> running = new HashSet<>();
  private final Set<SyntaxNode> followed = new HashSet<>();
  private final Map<SyntaxNode, SyntaxNode> decorated = new HashMap<>();
  private final PythonFiles files;
  private boolean trying;
  private String condition = "";

  @SuppressWarnings("NullAway") // The parts only store the interpreter.
  public Interpreter(Host host, PythonFiles files, String workingFolder) {
    this.host = host;
    this.files = files;
    expressions = new Expressions(this);
    library = new StandardLibrary(this);
    modules = new Modules(this, files, workingFolder);
  }

  public Modules modules() {
    return modules;
  }

  /** Names the undecided branch that is running; empty outside any. */
  public String condition() {
    return condition;
  }

  /** Whether a call has been followed into its function, or a function has been run. */
  public boolean hasFollowed(SyntaxNode callOrFunction) {
    return followed.contains(callOrFunction);
  }

  /** The value of an expression, outside any run. */
  public Value valueOf(SyntaxNode expression, Frame frame) {
    return budget
        .separately(STEPS_PER_TRIAL, () -> expressions.value(expression, frame))
        .orElse(UNKNOWN);
  }

  /** The function or class that a decorator's expression stands on; null for any other node. */
  public @Nullable SyntaxNode decoratedBy(SyntaxNode expression) {
    return decorated.get(expression);
  }

  /**
   * Runs a function with these of its arguments known, and says whether it came to an end. Calls
   * into the application are not followed meanwhile.
   */
  public boolean tryOut(SyntaxNode function, Frame outer, Map<String, Value> known) {
    Frame frame = outer.inner(Frame.Kind.FUNCTION, null);
    for (SyntaxNode parameter : Nodes.parts(function.field("parameters"))) {
      String name = Nodes.parameterName(parameter).replace("*", "");
      frame.set(name, known.getOrDefault(name, UNKNOWN));
    }
    trying = true;
    followed.add(function);
    boolean ended = budget.within(STEPS_PER_TRIAL, () -> body(function, frame));
    trying = false;
    return ended;
  }

  /** Runs code that may or may not be reached. */
  public <T> T perhaps(SyntaxNode cause, Supplier<T> code) {
    return under(cause.span().place() + "+" + cause.start(), code);
  }

  /** The value itself, for one that was imported without reading its module. */
  public Value resolve(Value value) {
    budget.enter();
    Value found =
        value instanceof Value.Imported(var module, String name)
            ? modules.attribute(module, name)
            : value;
    budget.leave();
    return found;
  }

  <T> T unconditionally(Supplier<T> code) {
    return under("", code);
  }

  void run(SyntaxNode module, Frame frame) {
    block(module, frame);
  }

  Value call(Value callee, Call call) {
    Value result =
        switch (callee) {
          case Value.Modelled modelled -> modelled.call(call);
          case Closure closure when isWorthFollowing(closure.node()) -> invoke(closure, call);
          case Value.External external ->
              Optional.ofNullable(host.call(external, call))
                  .orElseGet(() -> library.call(external.name(), call));
          default -> null;
        };
    if (result == null) {
      host.unknownCall(callee, call);
    }
    return result == null ? UNKNOWN : result;
  }

  Closure closure(SyntaxNode function, Frame frame) {
    var defaults = new HashMap<String, Value>();
    for (SyntaxNode parameter : Nodes.parts(function.field("parameters"))) {
      if (parameter.field("value") != null) {
        defaults.put(parameter.textOf("name"), expressions.value(parameter.field("value"), frame));
      }
    }
    return new Closure(function, frame, defaults, frame.inner(Frame.Kind.CLASS, null));
  }

  void assign(@Nullable SyntaxNode target, Value value, Frame frame) {
    if (target == null) {
      return;
    }
    switch (target.type()) {
      case "identifier" -> frame.set(target.text(), value);
      case "attribute" -> {
        Frame owner = expressions.attributesOf(expressions.value(target.field("object"), frame));
        String name = target.textOf("attribute");
        if (owner != null) {
          owner.set(
              name, condition.isEmpty() ? value : Texts.either(owner.variables.get(name), value));
        }
      }
      case "subscript" -> {
        Value owner = expressions.value(target.field("value"), frame);
        Value key = expressions.value(target.field("subscript"), frame);
        if (owner instanceof Value.Dict dict) {
          dict.inexact |= !condition.isEmpty();
          dict.put(key, condition.isEmpty() ? value : Texts.either(dict.entries.get(key), value));
        } else if (owner instanceof Items items) {
          items.members.add(value);
          items.inexact = true;
        }
      }
      default -> {
        List<SyntaxNode> targets = Nodes.parts(target);
        Items items = Items.of(value);
        boolean fits =
            !items.inexact
                && items.members.size() == targets.size()
                && !target.text().contains("*");
        for (int i = 0; i < targets.size(); i++) {
          assign(targets.get(i), fits ? items.members.get(i) : UNKNOWN, frame);
        }
      }
    }
  }

  private boolean isWorthFollowing(SyntaxNode function) {
    return !running.contains(function) && (!trying || files.mayLeadToSteps(function.file().path()));
  }

  private <T> T under(String branch, Supplier<T> code) {
    String outer = condition;
    condition = branch;
    try {
      return code.get();
    } finally {
      condition = outer;
    }
  }

  private Value invoke(Closure function, Call call) {
    Frame frame = function.outer().calledBy(call);
    var surplus = new Value.Dict();
    surplus.putAll(call.keywords());
    int position = 0;
    for (SyntaxNode parameter : Nodes.parts(function.node().field("parameters"))) {
      String name = Nodes.parameterName(parameter);
      if (name.startsWith("**")) {
        frame.set(name.substring(2), surplus);
      } else if (name.startsWith("*")) {
        Items all = call.positional();
        frame.set(
            name.substring(1),
            all.inexact ? UNKNOWN : new Items(all.members.stream().skip(position).toList(), false));
        position = -1;
      } else if (!name.equals("/")) {
        Value given = call.find(position < 0 ? -1 : position++, name);
        frame.set(name, given != null ? given : function.defaults().getOrDefault(name, UNKNOWN));
        surplus.entries.remove(new Value.Text(name));
      }
    }
    followed.add(call.node());
    followed.add(function.node());
    running.add(function.node());
    try {
      return body(function.node(), frame);
    } finally {
      running.remove(function.node());
    }
  }

  private Value body(SyntaxNode function, Frame frame) {
    SyntaxNode body = function.field("body");
    if (function.is("lambda")) {
      return expressions.value(body, frame);
    }
    // What follows a return that may have been taken is undecided, up to the function's end.
    Flow flow = under(condition, () -> block(body, frame));
    return frame.result == null || flow != Flow.LEAVE ? UNKNOWN : frame.result;
  }

  private Flow block(@Nullable SyntaxNode block, Frame frame) {
    for (SyntaxNode statement : Nodes.parts(block)) {
      budget.enter();
      Flow flow = statement(statement, frame);
      budget.leave();
      if (flow != Flow.NEXT) {
        return flow;
      }
    }
    return Flow.NEXT;
  }

  private Flow statement(SyntaxNode node, Frame frame) {
    switch (node.type()) {
      case "import_statement", "import_from_statement" -> modules.importStatement(node, frame);
      case "function_definition", "class_definition" ->
          frame.set(node.textOf("name"), define(node, frame));
      case "decorated_definition" -> decorate(node, frame);
      case "global_statement", "nonlocal_statement" ->
          Nodes.parts(node).forEach(name -> frame.outerNames.add(name.text()));
      case "if_statement" -> {
        return conditional(node, node.fields("alternative"), frame);
      }
      case "for_statement" -> {
        return loop(node, Items.of(expressions.value(node.field("right"), frame)), frame);
      }
      case "while_statement" -> {
        expressions.value(node.field("condition"), frame);
        return loop(node, Items.of(UNKNOWN), frame);
      }
      case "try_statement" -> {
        return attempt(node, frame);
      }
      case "with_statement" -> {
        expressions.value(node.child("with_clause"), frame);
        return block(node.field("body"), frame);
      }
      case "match_statement" ->
          node.childrenOf("body")
              .forEach(
                  clause ->
                      optional(clause, frame, () -> block(clause.field("consequence"), frame)));
      case "return_statement" -> {
        frame.result = Texts.either(frame.result, expressions.value(Nodes.first(node), frame));
        return Flow.LEAVE;
      }
      case "raise_statement" -> {
        return Flow.LEAVE;
      }
      case "continue_statement", "break_statement" -> {
        return node.is("break_statement") ? Flow.BREAK : Flow.CONTINUE;
      }
      case "ERROR" -> block(node, frame);
      default -> expressions.value(node, frame);
    }
    return Flow.NEXT;
  }

  private Value define(SyntaxNode node, Frame frame) {
    if (node.is("function_definition")) {
      return closure(node, frame);
    }
    Frame members = frame.inner(Frame.Kind.CLASS, frame);
    block(node.field("body"), members);
    // The members of an enum are not the values that are written.
    return node.textOf("superclasses").contains("Enum") ? UNKNOWN : new Value.Namespace(members);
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
    written.forEach(expression -> decorated.put(expression, definition));
    List<Value> decorators = written.stream().map(each -> expressions.value(each, frame)).toList();
    Value value = define(definition, frame);
    for (int i = decorators.size() - 1; i >= 0; i--) {
      Value result = call(decorators.get(i), Call.of(written.get(i), frame, value));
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
    return switch (Expressions.truth(expressions.value(clause.field("condition"), frame))) {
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
    budget.spend(frame.variables.size() / 8);
    var before = new LinkedHashMap<>(frame.variables);
    Flow one = perhaps(firstCause, first);
    var afterFirst = new LinkedHashMap<>(frame.variables);
    frame.variables.clear();
    frame.variables.putAll(before);
    Flow other = perhaps(secondCause, second);
    if (other == Flow.LEAVE) {
      frame.variables.putAll(afterFirst);
    } else if (one != Flow.LEAVE) {
      afterFirst.forEach((name, value) -> frame.variables.merge(name, value, this::either));
    }
    if (one != other && frame.kind() == Frame.Kind.FUNCTION) {
      condition = firstCause.span().place();
    }
    return one == other ? one : Flow.NEXT;
  }

  private Value either(Value a, Value b) {
    return a.equals(b) ? a : Texts.either(resolve(a), resolve(b));
  }

  private Flow loop(SyntaxNode node, Items items, Frame frame) {
    // A second round shows what one round leaves to the next.
    boolean accumulates =
        items.inexact && node.textOf("body").contains("+=") && frame.kind() == Frame.Kind.FUNCTION;
    for (Value item :
        Collections.nCopies(accumulates ? 2 : 1, items.members()).stream()
            .flatMap(List::stream)
            .toList()) {
      Supplier<Flow> round =
          () -> {
            assign(node.field("left"), item, frame);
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
}
