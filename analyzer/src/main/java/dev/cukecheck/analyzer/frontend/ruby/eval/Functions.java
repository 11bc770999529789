package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs blocks, lambdas and methods. */
final class Functions {
  /** How often one function may be running at once. */
  private static final int MAX_RECURSION = 4;

  private static final String BLOCK = "&";
  private static final Set<String> POSITIONAL =
      Set.of(
          "identifier",
          "destructured_parameter",
          "optional_parameter",
          "splat_parameter",
          "forward_parameter");

  private final Interpreter interpreter;
  private final List<Object> running = new ArrayList<>();

  Functions(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  Closure create(SyntaxNode node, Frame frame, Closure.Kind kind) {
    var closure = new Closure(node, frame, kind);
    interpreter.listener.created(closure);
    return closure;
  }

  /** The block that the enclosing method was given. */
  static Value blockOf(Frame frame) {
    return frame.valueOf(BLOCK);
  }

  Value yieldTo(SyntaxNode node, Frame frame) {
    Arguments arguments = interpreter.calls.argumentsOf(node, frame);
    return callBlock(new Call(node, frame, UNKNOWN, "call", arguments, blockOf(frame)), arguments);
  }

  /** Runs the block of a call. */
  Value callBlock(Call call, Arguments arguments) {
    if (call.block() instanceof Closure closure) {
      return run(closure, closure.frame().self(), arguments, null);
    }
    return call(call.block(), new Call(call.node(), call.frame(), UNKNOWN, "call", arguments, NIL));
  }

  /** Calls whatever can be called, with the arguments and block of a call. */
  Value call(Value callable, Call call) {
    return switch (callable) {
      case Closure closure -> run(closure, closure.frame().self(), call.arguments(), call);
      case BoundMethod(Value receiver, String name) ->
          unlessRecursing(callable, () -> interpreter.calls.dispatch(call.to(receiver, name)));
      case Symbol(String name) ->
          interpreter.calls.dispatch(
              call.to(call.argument(0), name).with(call.arguments().from(1)));
      default -> UNKNOWN;
    };
  }

  /** Runs a function as code out of sight might: any number of times, with any arguments. */
  void escape(Value callable, Call call) {
    if (callable instanceof Closure closure) {
      interpreter.branches.repeatedly(
          () -> run(closure, closure.frame().self(), Arguments.ANY, null));
    } else if (callable instanceof BoundMethod) {
      var unseen = new Call(call.node(), call.frame(), UNKNOWN, "call", Arguments.ANY, UNKNOWN);
      interpreter.branches.repeatedly(() -> call(callable, unseen));
    }
  }

  /** Runs a function; {@code call} is null for a block that is yielded to or run out of sight. */
  Value run(Closure closure, Value self, Arguments arguments, @Nullable Call call) {
    return unlessRecursing(closure, () -> enter(closure, self, arguments, call));
  }

  private Value unlessRecursing(Value callable, Supplier<Value> body) {
    Object function = callable instanceof Closure closure ? closure.node() : callable;
    if (Collections.frequency(running, function) >= MAX_RECURSION) {
      if (callable instanceof Closure closure) {
        interpreter.listener.recursed(closure);
      }
      return UNKNOWN;
    }
    running.add(function);
    try {
      return body.get();
    } finally {
      running.removeLast();
    }
  }

  private Value enter(Closure closure, Value self, Arguments arguments, @Nullable Call call) {
    interpreter.listener.entered(closure);
    boolean isMethod = closure.kind() == Closure.Kind.METHOD;
    Frame frame =
        isMethod ? closure.frame().forMethod(self, call) : closure.frame().forBlock(self, call);
    Value block = call == null ? UNKNOWN : call.block();
    if (isMethod) {
      frame.declare(BLOCK, block);
    }
    bind(closure, arguments, block, frame);
    Supplier<Value> body =
        () ->
            interpreter.branches.catching(
                "next", frame, () -> interpreter.evaluate(Nodes.body(closure.node()), frame));
    return closure.kind() == Closure.Kind.PROC
        ? body.get()
        : interpreter.branches.catching("return", frame, body);
  }

  private void bind(Closure closure, Arguments given, Value block, Frame frame) {
    List<SyntaxNode> parameters = Nodes.parameters(closure.node());
    List<SyntaxNode> positional =
        parameters.stream().filter(each -> POSITIONAL.contains(each.type())).toList();
    List<String> implicit = Nodes.implicitParameters(closure.node());
    boolean spreads =
        closure.kind() == Closure.Kind.PROC
            && given.count(1)
            && positional.size() + implicit.size() > 1;
    Arguments arguments = spreads ? given.get(0).spread() : given;
    for (int i = 0; i < implicit.size(); i++) {
      frame.declare(implicit.get(i), arguments.get(i));
    }
    Nodes.blockLocals(closure.node()).forEach(local -> frame.declare(local.text(), NIL));
    int count = arguments.values().size();
    boolean takesKeywords =
        parameters.stream()
            .anyMatch(each -> each.is("keyword_parameter") || each.is("hash_splat_parameter"));
    boolean lastIsKeywords = takesKeywords && arguments.get(count - 1) instanceof RubyHash;
    bindPositional(positional, arguments.first(lastIsKeywords ? count - 1 : count), frame);
    for (SyntaxNode parameter : parameters) {
      String name = Nodes.parameterName(parameter);
      switch (parameter.type()) {
        case "block_parameter" -> frame.declare(name, block);
        case "hash_splat_parameter" -> frame.declare(name, UNKNOWN);
        case "keyword_parameter" -> {
          Value value = arguments.keyword(name);
          frame.declare(
              name, value == NIL ? interpreter.evaluate(parameter.field("value"), frame) : value);
        }
        default -> {}
      }
    }
  }

  private void bindPositional(List<SyntaxNode> parameters, Arguments arguments, Frame frame) {
    long required =
        parameters.stream()
            .filter(each -> each.is("identifier") || each.is("destructured_parameter"))
            .count();
    int spare = (int) Math.max(0, arguments.values().size() - required);
    Arguments rest = arguments;
    for (SyntaxNode parameter : parameters) {
      String name = Nodes.parameterName(parameter);
      int taken = 1;
      switch (parameter.type()) {
        case "identifier" -> frame.declare(name, rest.get(0));
        case "destructured_parameter" -> {
          parameter.walk(part -> frame.declare(Nodes.parameterName(part), NIL));
          interpreter.variables.assign(parameter, rest.get(0), frame);
        }
        case "optional_parameter" -> {
          taken = Math.min(spare, 1);
          spare -= taken;
          frame.declare(
              name,
              taken > 0 || rest.open()
                  ? rest.get(0)
                  : interpreter.evaluate(parameter.field("value"), frame));
        }
        default -> {
          taken = spare;
          frame.declare(name.isEmpty() ? Calls.FORWARDED : name, rest.first(taken).toArray());
        }
      }
      rest = rest.open() && !parameter.is("identifier") ? Arguments.ANY : rest.from(taken);
    }
  }
}
