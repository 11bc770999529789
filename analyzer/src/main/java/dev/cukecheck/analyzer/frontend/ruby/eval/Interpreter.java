package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.FALSE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.TRUE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates Ruby with abstract values, within a budget. It has no effect outside itself. */
public final class Interpreter {
  /** The nodes that one top-level statement or one handler may visit. */
  private static final int MAX_STEPS = 500_000;

  /** The nodes that a whole program may visit. */
  private static final int MAX_TOTAL_STEPS = 20_000_000;

  private static final int CHARACTERS_PER_STEP = 32;
  private static final int MAX_DEPTH = 10_000;

  /** The class {@code Object}, which holds top-level constants and methods. */
  public final RubyObject object = RubyObject.anonymous();

  /** The {@code self} of each file's top level. */
  public final RubyObject main = RubyObject.anonymous();

  public final FilePaths paths;
  public final Branches branches = new Branches(this);
  final Variables variables = new Variables(this);
  final Literals literals = new Literals(this);
  final Strings strings = new Strings(this);
  final Enumerables enumerables = new Enumerables(this);
  final Kernel kernel = new Kernel(this);
  final Calls calls = new Calls(this);
  final Functions functions = new Functions(this);
  final ModuleDeclarations modules = new ModuleDeclarations(this);
  final Budget budget = new Budget(MAX_TOTAL_STEPS, MAX_DEPTH);
  EvaluationListener listener = new EvaluationListener() {};
  Mode mode = Mode.LOAD;

  /** An interpreter whose working directory is a folder of the workspace. */
  public Interpreter(Workspace workspace, String folder) {
    paths = new FilePaths(workspace, folder);
  }

  public void use(Mode newMode, EvaluationListener newListener) {
    mode = newMode;
    listener = newListener;
  }

  /** Runs a file's statements, and gives the value of the last. */
  public Value run(RubyFile file) {
    Frame frame = Frame.ofFile(file, main, object);
    return branches.catching("return", frame, () -> runStatements(file.root(), frame));
  }

  private Value runStatements(SyntaxNode program, Frame frame) {
    Value last = NIL;
    for (SyntaxNode statement : Nodes.parts(program)) {
      last = withBudget(statement, () -> evaluate(statement, frame));
    }
    return last;
  }

  /** Runs a block or method by itself, as something out of sight would. */
  public void run(Closure closure, Arguments arguments) {
    withBudget(closure.node(), () -> functions.run(closure, UNKNOWN, arguments, null));
  }

  /** Evaluates a call out of its context. */
  public void runIsolated(SyntaxNode call, RubyFile file) {
    withBudget(call, () -> evaluate(call, Frame.ofFile(file, UNKNOWN, object)));
  }

  /** Runs a method for a call that is being evaluated. */
  public Value invoke(Closure method, Call call) {
    return functions.run(method, call.receiver(), call.arguments(), call);
  }

  /** Runs each of the program's methods that a call with a computed name may pick. */
  public void invokeAny(Predicate<String> fits, Call call) {
    Set<String> names = object.methodNames();
    if (call.receiver() instanceof RubyObject self) {
      names.addAll(self.singleton().methodNames());
    }
    for (String name : names.stream().filter(fits).toList()) {
      branches.under(
          name,
          () -> {
            functions.escape(new Value.BoundMethod(call.receiver(), name), call);
            return NIL;
          });
    }
  }

  private Value withBudget(SyntaxNode node, Supplier<Value> task) {
    Optional<Value> result = budget.separately(MAX_STEPS, task);
    if (result.isEmpty()) {
      listener.abandoned(node);
    }
    return result.orElse(UNKNOWN);
  }

  /** A computed string, which costs by its length. */
  Text text(String text) {
    budget.spend(text.length() / CHARACTERS_PER_STEP);
    return Text.of(text);
  }

  /** The value of a node; an absent one is {@code nil}. */
  Value evaluate(@Nullable SyntaxNode node, Frame frame) {
    if (node == null) {
      return NIL;
    }
    budget.enter();
    try {
      return valueOf(node, frame);
    } finally {
      budget.leave();
    }
  }

  private Value valueOf(SyntaxNode node, Frame frame) {
    return switch (node.type()) {
      case "nil" -> NIL;
      case "true" -> TRUE;
      case "false" -> FALSE;
      case "self" -> frame.self();
      case "identifier" -> variables.named(node.text(), node, frame);
      case "constant", "scope_resolution" -> variables.constant(node, frame);
      case "instance_variable", "class_variable", "global_variable" -> variables.state(node, frame);
      case "assignment" -> variables.assignment(node, frame);
      case "operator_assignment" -> variables.operatorAssignment(node, frame);
      case "call" -> calls.call(node, frame);
      case "element_reference" -> calls.elementReference(node, frame);
      case "binary" -> calls.binary(node, frame);
      case "unary" -> calls.unary(node, frame);
      case "yield" -> functions.yieldTo(node, frame);
      case "lambda" -> functions.create(node, frame, Closure.Kind.LAMBDA);
      case "method", "singleton_method" -> modules.method(node, frame);
      case "class", "module", "singleton_class" -> modules.declaration(node, frame);
      case "alias", "undef" -> modules.renaming(node, frame);
      case "if", "elsif", "unless", "conditional", "if_modifier", "unless_modifier" ->
          branches.conditional(node, frame);
      case "case", "case_match" -> branches.selection(node, frame);
      case "while", "until", "while_modifier", "until_modifier", "for" ->
          branches.catching("break", frame, () -> branches.loop(node, frame));
      case "return", "next", "break" -> branches.jump(node, frame);
      case "rescue_modifier", "begin", "body_statement" -> branches.guarded(node, frame);
      case "block_body",
          "then",
          "else",
          "ensure",
          "do",
          "in",
          "pattern",
          "begin_block",
          "parenthesized_statements",
          "interpolation" ->
          sequence(Nodes.parts(node), frame);
      default -> literals.evaluate(node, frame);
    };
  }

  Value sequence(List<SyntaxNode> statements, Frame frame) {
    Value last = NIL;
    for (SyntaxNode statement : statements) {
      last = evaluate(statement, frame);
    }
    return last;
  }

  /** The texts that interpolating a value may give. */
  List<String> spellings(Value value) {
    List<String> all = value.options().stream().map(Value::spelling).distinct().toList();
    return switch (mode) {
      case LOAD -> all.size() == 1 ? all : List.of(Holes.ANYTHING);
      case TEMPLATE ->
          List.of(all.stream().filter(Holes::isKnown).findFirst().orElse(all.getFirst()));
      case RUN, ISOLATED -> all;
    };
  }
}
