package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs Java with abstract values. Under a condition that it cannot decide, it runs every branch as
 * uncertain: whatever is assigned there becomes unknown.
 */
public final class Evaluator {
  private static final int MAX_STEPS = 200_000;
  private static final int MAX_DEPTH = 2_500;

  final Budget budget = new Budget(MAX_STEPS, MAX_DEPTH);
  final Predicate<Call> listener;
  private final Map<SyntaxNode, Value> staticFields = new HashMap<>();
  private final Set<JavaClass> initialized = new HashSet<>();
  private final Set<SyntaxNode> entered = new HashSet<>();
  private final Set<SyntaxNode> running = new HashSet<>();

  private boolean certain = true;

  /** An evaluator that offers each call of a library to a listener, which may take it. */
  public Evaluator(Predicate<Call> listener) {
    this.listener = listener;
  }

  /** The value of an expression that stands outside any method, as in an annotation. */
  public static Value constant(SyntaxNode expression, JavaClass owner) {
    var evaluator = new Evaluator(_ -> false);
    Supplier<Value> value = () -> evaluator.evaluate(expression, Frame.of(owner));
    return evaluator.budget.separately(MAX_STEPS, value).orElse(Value.unknown());
  }

  /** The text that an annotation gives for an element; unknown if it gives none. */
  public static PartialText text(Annotation annotation, String name) {
    return annotation
        .element(name)
        .map(value -> constant(value, annotation.owner()).asText())
        .orElse(PartialText.UNKNOWN);
  }

  /** The texts that an annotation gives for an element. */
  public static List<PartialText> texts(Annotation annotation, String name) {
    return annotation
        .element(name)
        .map(value -> constant(value, annotation.owner()).asTexts())
        .orElse(List.of());
  }

  /** Creates an object as a container does, with arguments that are unknown. */
  public Value instantiate(JavaClass type) {
    return new Construction(this).inject(type);
  }

  /** Runs a method with arguments that are unknown. */
  public Value run(Member method, Value self) {
    return new Invocations(this)
        .invoke(method, self, Call.unseen(method.node(), Frame.of(method.owner())));
  }

  public boolean hasRun(Member method) {
    return entered.contains(method.node());
  }

  /** Runs all the evaluation for one class, and says whether it ended within the limits. */
  public boolean withinBudget(Runnable task) {
    return budget.within(MAX_STEPS, task);
  }

  /** Runs code that may run any number of times, or not at all. */
  public void perhaps(Runnable code) {
    boolean before = certain;
    certain = false;
    code.run();
    certain = before;
  }

  boolean isRunning(Member method) {
    return running.contains(method.node());
  }

  /** Whether the code under way surely runs, and not only under a condition that is unknown. */
  public boolean isCertain() {
    return certain;
  }

  Value evaluate(@Nullable SyntaxNode expression, Frame frame) {
    return expression == null
        ? Value.unknown()
        : step(() -> new Expressions(this, frame).evaluate(expression));
  }

  /** What a block returns, or the value of a lambda's expression. */
  Value result(@Nullable SyntaxNode body, Frame frame) {
    return body != null && (body.is("block") || body.is("constructor_body"))
        ? new Statements(this).result(body, frame)
        : evaluate(body, frame);
  }

  /** Runs a method's body, unless it calls itself under a condition that is unknown. */
  Value enter(Member method, Supplier<Value> body) {
    entered.add(method.node());
    boolean first = running.add(method.node());
    Value result = first || certain ? step(body) : Value.unknown();
    if (first) {
      running.remove(method.node());
    }
    return result;
  }

  /** Counts nested work against the budget. */
  <T> T step(Supplier<T> work) {
    budget.enter();
    T result = work.get();
    budget.leave();
    return result;
  }

  /** The value of a field; of a static one, computed at its first use. */
  Value read(Member field, Value self) {
    if (!field.isStatic() && self instanceof Value.Instance instance) {
      return instance.fields.getOrDefault(field.name(), Value.unknown());
    }
    if (!field.isStatic() && !field.isFinal()) {
      return Value.unknown();
    }
    if (!staticFields.containsKey(field.node())) {
      // A field that depends on itself stays unknown.
      staticFields.put(field.node(), Value.unknown());
      boolean before = certain;
      certain = true;
      initialize(field);
      certain = before;
    }
    return staticFields.getOrDefault(field.node(), Value.unknown());
  }

  void write(Member field, Value self, Value value) {
    if (field.isStatic()) {
      staticFields.put(field.node(), value);
    } else if (self instanceof Value.Instance instance) {
      instance.fields.put(field.name(), value);
    }
  }

  private void initialize(Member field) {
    var frame = Frame.of(field.owner());
    SyntaxNode initializer = field.node().field("value");
    Value value =
        field.node().is("enum_constant")
            ? new Construction(this).enumConstant(field, frame)
            : evaluate(initializer, frame);
    staticFields.put(field.node(), value);
    boolean settled = field.isFinal() && initializer != null && !(value instanceof Value.Items);
    if (!settled && initialized.add(field.owner())) {
      for (Member block : field.owner().members("static_initializer")) {
        block.node().children().forEach(body -> result(body, frame));
      }
    }
  }
}
