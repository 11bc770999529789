package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Closure;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs calls and assignments. Expressions and statements have classes of their own. */
public final class Interpreter {
  private static final long PROGRAM_STEPS = 50_000_000;
  private static final long STEPS_PER_TRIAL = 200_000;
  private static final int MAX_DEPTH = 1_000;

  final Budget budget = new Budget(PROGRAM_STEPS, MAX_DEPTH);
  final Host host;
  final Expressions expressions = new Expressions(this);
  final Statements statements = new Statements(this);
  final StandardLibrary library = new StandardLibrary(this);
  private final Modules modules;
  private final Set<SyntaxNode> running = new HashSet<>();
  private final Map<SyntaxNode, Set<String>> followers = new HashMap<>();
  final Map<SyntaxNode, SyntaxNode> decorated = new HashMap<>();
  private final PythonFiles files;
  private boolean trying;
  String condition = "";

  @SuppressWarnings("NullAway") // The parts only store the interpreter.
  public Interpreter(Host host, PythonFiles files, String workingFolder) {
    this.host = host;
    this.files = files;
    modules = new Modules(this, files, workingFolder);
  }

  public Modules modules() {
    return modules;
  }

  /** Names the undecided branch that is running; empty outside any. */
  public String condition() {
    return condition;
  }

  /**
   * The {@link Modules#importer}s for which a call has been followed, or a function has been run.
   */
  public Set<String> followersOf(SyntaxNode callOrFunction) {
    return followers.getOrDefault(callOrFunction, Set.of());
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
    noteFollowed(function);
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

  private void noteFollowed(SyntaxNode node) {
    followers.computeIfAbsent(node, _ -> new HashSet<>()).add(modules.importer());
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
    noteFollowed(call.node());
    noteFollowed(function.node());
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
    var flow = under(condition, () -> statements.block(body, frame));
    return frame.result == null || flow != Statements.Flow.LEAVE ? UNKNOWN : frame.result;
  }
}
