package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.TRUE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Control flow. Where a condition is unknown, each branch runs and their effects are merged. */
public final class Branches {
  private final Interpreter interpreter;

  /** For each undecided branch that is running, what the slots that it wrote held before. */
  private final Deque<Map<Slot, Slot>> trails = new ArrayDeque<>();

  /** The ways out of the code that is running, the innermost first. */
  private final Deque<Jump> jumps = new ArrayDeque<>();

  private String condition = "";

  Branches(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** Names the undecided branch that is being evaluated; empty outside any. */
  public String condition() {
    return condition;
  }

  /** Whether the code that is being evaluated might not run, or might run again. */
  boolean isUndecided() {
    return !trails.isEmpty();
  }

  /** Runs a task that would also run if no undecided branch had started it. */
  public void unconditionally(Supplier<Value> task) {
    var suspended = List.copyOf(trails);
    trails.clear();
    try {
      under("", task);
    } finally {
      trails.addAll(suspended);
    }
  }

  /** Runs a task as one of several alternatives, which has this name. */
  public Value under(String newCondition, Supplier<Value> task) {
    String outer = condition;
    condition = newCondition;
    try {
      return task.get();
    } finally {
      condition = outer;
    }
  }

  void write(Slot slot, Value value) {
    if (isUndecided()) {
      trails.element().computeIfAbsent(slot, _ -> new Slot(slot.value));
    }
    slot.value = value;
  }

  /** Runs alternatives of which one is taken. */
  Value oneOf(List<Supplier<Value>> arms) {
    var results = new ArrayList<Value>();
    var outcomes = new ArrayList<Map<Slot, Value>>();
    for (Supplier<Value> arm : arms) {
      outcomes.add(attempt(() -> results.add(arm.get())));
    }
    var written = new LinkedHashSet<Slot>();
    outcomes.forEach(outcome -> written.addAll(outcome.keySet()));
    for (Slot slot : written) {
      Stream<Value> after =
          outcomes.stream()
              .flatMap(outcome -> Stream.ofNullable(outcome.getOrDefault(slot, slot.value)));
      write(slot, Value.either(after.toList()));
    }
    return Value.either(results);
  }

  /** Runs code that may run any number of times. What it gives or overwrites is then unknown. */
  public Value repeatedly(Runnable body) {
    attempt(body).forEach((slot, after) -> write(slot, slot.value == null ? after : UNKNOWN));
    return UNKNOWN;
  }

  /** Runs code and undoes its writes, giving what each written slot held at its end. */
  private Map<Slot, Value> attempt(Runnable body) {
    var trail = new LinkedHashMap<Slot, Slot>();
    trails.push(trail);
    try {
      body.run();
    } catch (Jump _) {
      // Only this branch has left, and the jump holds its value.
    } finally {
      trails.pop();
    }
    var outcome = new LinkedHashMap<Slot, Value>();
    for (Map.Entry<Slot, Slot> saved : trail.entrySet()) {
      outcome.put(saved.getKey(), requireNonNullElse(saved.getKey().value, UNKNOWN));
      saved.getKey().value = saved.getValue().value;
    }
    return outcome;
  }

  /** A branch that is taken for some conditions only, which definitions in it remember. */
  Supplier<Value> arm(@Nullable SyntaxNode node, Frame frame) {
    return () ->
        node == null
            ? NIL
            : under(
                frame.file().path() + ":" + node.start(), () -> interpreter.evaluate(node, frame));
  }

  Value conditional(SyntaxNode node, Frame frame) {
    Special truth = interpreter.evaluate(node.field("condition"), frame).truth();
    SyntaxNode consequence = node.field(node.type().endsWith("_modifier") ? "body" : "consequence");
    SyntaxNode alternative = node.field("alternative");
    if (truth == UNKNOWN) {
      return oneOf(List.of(arm(consequence, frame), arm(alternative, frame)));
    }
    boolean taken = (truth == TRUE) != node.type().startsWith("unless");
    return interpreter.evaluate(taken ? consequence : alternative, frame);
  }

  /** {@code left && right}, or with {@code TRUE} to stop at, {@code left || right}. */
  Value shortCircuit(Value left, Special stop, SyntaxNode right, Frame frame) {
    List<Value> kept =
        left.options().stream()
            .filter(option -> option.truth() == stop || option.truth() == UNKNOWN)
            .toList();
    if (kept.isEmpty()) {
      return interpreter.evaluate(right, frame);
    }
    return left.truth() == stop
        ? left
        : oneOf(List.of(() -> Value.either(kept), arm(right, frame)));
  }

  Value selection(SyntaxNode node, Frame frame) {
    Value subject =
        node.field("value") == null ? UNKNOWN : interpreter.evaluate(node.field("value"), frame);
    var open = new ArrayList<@Nullable SyntaxNode>();
    SyntaxNode last = node.child("else");
    for (SyntaxNode clause : Nodes.parts(node)) {
      if (clause.is("in_clause")) {
        interpreter.variables.bindUnknown(Nodes.required(clause, "pattern"), frame);
        open.add(clause.field("body"));
      } else if (clause.is("when")) {
        List<Value> patterns =
            clause.fields("pattern").stream()
                .map(each -> interpreter.evaluate(each, frame))
                .toList();
        if (subject.isPlain() && patterns.contains(subject)) {
          last = clause.field("body");
          break;
        }
        if (!subject.isPlain() || !patterns.stream().allMatch(Value::isPlain)) {
          open.add(clause.field("body"));
        }
      }
    }
    if (open.isEmpty()) {
      return interpreter.evaluate(last, frame);
    }
    open.add(last);
    return oneOf(open.stream().map(body -> arm(body, frame)).toList());
  }

  Value loop(SyntaxNode node, Frame frame) {
    Runnable body =
        () -> catching("next", frame, () -> interpreter.evaluate(node.field("body"), frame));
    List<Value> items = interpreter.evaluate(node.field("value"), frame).items().orElse(null);
    if (items != null) {
      for (Value item : items) {
        interpreter.variables.assign(Nodes.required(node, "pattern"), item, frame);
        body.run();
      }
      return UNKNOWN;
    }
    // A turn of the loop sees what earlier turns wrote.
    node.walk(
        part -> {
          if (part.type().endsWith("assignment") || part.is("for")) {
            interpreter.variables.bindUnknown(part.children().getFirst(), frame);
          }
        });
    interpreter.evaluate(node.field("condition"), frame);
    return repeatedly(body);
  }

  /** Statements with an {@code ensure} clause, which also runs when a jump leaves them. */
  Value guarded(SyntaxNode node, Frame frame) {
    Runnable ensure =
        () ->
            Nodes.parts(node).stream()
                .filter(part -> part.is("ensure"))
                .forEach(part -> interpreter.evaluate(part, frame));
    Value result;
    try {
      result = rescued(node, frame);
    } catch (Jump taken) {
      ensure.run();
      throw taken;
    }
    ensure.run();
    return result;
  }

  /** Statements with {@code rescue} clauses, which may or may not run. */
  private Value rescued(SyntaxNode node, Frame frame) {
    Value result = NIL;
    for (SyntaxNode part : Nodes.parts(node)) {
      if (part.is("rescue") || "handler".equals(part.fieldName())) {
        Nodes.childrenOf(part, "variable")
            .forEach(name -> interpreter.variables.assign(name, UNKNOWN, frame));
        Value normal = result;
        result =
            oneOf(List.of(() -> normal, arm(part.is("rescue") ? part.field("body") : part, frame)));
      } else if (!part.is("ensure")) {
        result = interpreter.evaluate(part, frame);
      }
    }
    return result;
  }

  Value jump(SyntaxNode node, Frame frame) {
    Arguments results = interpreter.calls.argumentsOf(node, frame);
    for (Jump jump : jumps) {
      if (jump.keyword.equals(node.type()) && (!node.is("return") || jump.home == frame.home())) {
        jump.results.add(results.values().size() > 1 ? results.toArray() : results.get(0));
        throw jump;
      }
    }
    return UNKNOWN;
  }

  /** Runs code that {@code return}, {@code next} or {@code break} leaves. */
  Value catching(String keyword, Frame frame, Supplier<Value> body) {
    var jump = new Jump(keyword, frame.home());
    jumps.push(jump);
    try {
      jump.results.add(body.get());
    } catch (Jump taken) {
      if (taken != jump) {
        throw taken;
      }
    } finally {
      jumps.pop();
    }
    return Value.either(jump.results);
  }

  /** A way out of some code, with each value that the code may be left with. */
  private static final class Jump extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final String keyword;
    private final transient Frame home;
    private final transient List<Value> results = new ArrayList<>();

    Jump(String keyword, Frame home) {
      super(null, null, false, false);
      this.keyword = keyword;
      this.home = home;
    }
  }
}
