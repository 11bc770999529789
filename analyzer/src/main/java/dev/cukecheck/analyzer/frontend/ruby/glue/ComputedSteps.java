package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Arguments;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.EvaluationListener;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.eval.Text;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out the computed texts of nested steps, by evaluating the handlers and helpers around them.
 */
final class ComputedSteps implements EvaluationListener {
  private final Interpreter interpreter;
  private final LoadListener loading;
  private final StepCalls calls;
  private final GlueBuilder glue;
  private final Set<SyntaxNode> reached = new HashSet<>();
  private final Set<Closure> followed = new HashSet<>();
  private final Set<SyntaxNode> recursive = new HashSet<>();
  private final Deque<Closure> postponed = new ArrayDeque<>();

  /** By name, the methods that lead to an open call, directly or through each other. */
  private final Map<String, Set<Closure>> helpers = new LinkedHashMap<>();

  /** Helpers that call each other would otherwise be evaluated once for each path between them. */
  private final Set<Invocation> invocations = new HashSet<>();

  private @Nullable StepDefinition running;

  private record Invocation(Closure method, Arguments arguments, @Nullable StepDefinition step) {}

  ComputedSteps(Interpreter interpreter, LoadListener loading, StepCalls calls, GlueBuilder glue) {
    this.glue = glue;
    this.interpreter = interpreter;
    this.loading = loading;
    this.calls = calls;

    boolean grew = !calls.open.isEmpty();
    while (grew) {
      grew = false;
      for (Closure method : loading.functions) {
        if (!method.name().isEmpty() && leadsToOpenCall(method)) {
          grew |= helpers.computeIfAbsent(method.name(), _ -> new LinkedHashSet<>()).add(method);
        }
      }
    }
  }

  private boolean leadsToOpenCall(Closure function) {
    return !calls.open.isEmpty()
        && function.node().anyMatch(node -> calls.open.containsKey(node) || mayCallHelper(node));
  }

  private boolean mayCallHelper(SyntaxNode node) {
    return !helpers.isEmpty()
        && node.is("identifier")
        && (helpers.containsKey(methodFor(node.text())) || StepCalls.SENDERS.contains(node.text()));
  }

  private static String methodFor(String called) {
    return called.equals("new") ? "initialize" : called;
  }

  /** Evaluates a definition's handler, with holes for its captures if it gets them unchanged. */
  void follow(StepDefinition definition, Closure handler, boolean plainCaptures) {
    var captures = new ArrayList<Value>();
    Nodes.parameters(handler.node()).stream()
        .takeWhile(each -> plainCaptures && each.is("identifier"))
        .forEach(_ -> captures.add(Text.of(Holes.capture(captures.size()))));
    running = definition;
    run(handler, new Arguments(captures, true));
    running = null;
  }

  private void run(Closure function, Arguments arguments) {
    followed.add(function);
    if (leadsToOpenCall(function)) {
      interpreter.use(Mode.RUN, this);
      interpreter.branches.repeatedly(() -> interpreter.run(function, arguments));
    }
  }

  /** Evaluates the hooks and whatever else may run by itself. */
  void finish() {
    for (Closure block : loading.functions) {
      if (block.name().isEmpty()
          && !followed.contains(block)
          && !loading.finished.contains(block)) {
        run(block, Arguments.ANY);
      }
    }
    for (Closure method : helpers.values().stream().flatMap(Set::stream).toList()) {
      if (!followed.contains(method) || calls.symbols.contains(method.name())) {
        run(method, Arguments.ANY);
      }
    }
    while (!postponed.isEmpty()) {
      run(postponed.remove(), Arguments.ANY);
    }
    calls.open.keySet().stream()
        .filter(node -> !reached.contains(node))
        .forEach(this::addWithoutContext);
  }

  private void addWithoutContext(SyntaxNode call) {
    calls.open.getOrDefault(call, List.of()).forEach(text -> add(call.span(), text));
  }

  @Override
  public Optional<Value> intercept(Call call) {
    if (calls.isStepCall(call) && calls.open.containsKey(call.node())) {
      reached.add(call.node());
      calls.textsOf(call).forEach(text -> add(call.node().span(), text));
      return Optional.of(UNKNOWN);
    }
    if (Keywords.isRegistration(call.node()) || (calls.isStepCall(call) && call.block() == NIL)) {
      return Optional.of(UNKNOWN);
    }
    if (StepCalls.SENDERS.contains(call.name()) && !call.argument(0).isPlain()) {
      PartialText name = Holes.partial(call.argument(0).spelling());
      Call sent = call.with(call.arguments().from(1));
      helpers.keySet().stream().filter(name::couldBe).forEach(helper -> callHelpers(helper, sent));
    }
    callHelpers(methodFor(call.name()), call);
    return Optional.empty();
  }

  /** The receiver is seldom known, so each method of the name is taken to run. */
  private void callHelpers(String name, Call call) {
    for (Closure method : helpers.getOrDefault(name, Set.of())) {
      followed.add(method);
      if (invocations.add(new Invocation(method, call.arguments(), running))) {
        interpreter.branches.repeatedly(() -> interpreter.invoke(method, call));
      }
    }
  }

  /** One run with unknown arguments stands for all the deeper ones. */
  @Override
  public void recursed(Closure function) {
    if (recursive.add(function.node())) {
      postponed.add(function);
    }
  }

  @Override
  public void abandoned(SyntaxNode node) {
    calls.open.keySet().forEach(this::addWithoutContext);
  }

  private void add(Span span, String text) {
    glue.addComputed(span, text, running, Keyword.ANY);
  }
}
