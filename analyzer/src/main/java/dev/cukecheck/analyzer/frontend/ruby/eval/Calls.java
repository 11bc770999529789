package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.FALSE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.OTHER;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.TRUE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Either;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Pathname;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates calls and operators, and finds the method that each one means. */
record Calls(Interpreter interpreter) {
  /** The variable that holds the arguments of {@code def f(...)} and {@code def f(*)}. */
  static final String FORWARDED = "...";

  private static final Set<String> STRING_MUTATORS =
      Set.of("<<", "concat", "insert", "prepend", "replace", "clear");

  Value call(SyntaxNode node, Frame frame) {
    SyntaxNode written = node.field("receiver");
    Value receiver = written == null ? frame.self() : interpreter.evaluate(written, frame);
    if (receiver == NIL && node.textOf("operator").equals("&.")) {
      return NIL;
    }
    List<SyntaxNode> operands = Nodes.childrenOf(node, "arguments");
    Arguments arguments = arguments(operands, frame);
    var call =
        new Call(
            node, frame, receiver, Nodes.methodName(node), arguments, block(node, operands, frame));
    Value result =
        node.field("block") == null
            ? dispatch(call)
            : interpreter.branches.catching("break", frame, () -> dispatch(call));
    keepChange(written, call, result);
    return result;
  }

  private Value block(SyntaxNode call, List<SyntaxNode> operands, Frame frame) {
    SyntaxNode block = call.field("block");
    if (block != null) {
      return interpreter.functions.create(block, frame, Closure.Kind.PROC);
    }
    for (SyntaxNode operand : operands) {
      if (operand.is("block_argument") || operand.is("forward_argument")) {
        return operand.children().isEmpty() ? Functions.blockOf(frame) : operand(operand, frame);
      }
    }
    return NIL;
  }

  /** Strings are values here, so a change to one is written back to the variable that holds it. */
  private void keepChange(@Nullable SyntaxNode holder, Call call, Value result) {
    boolean changes = STRING_MUTATORS.contains(call.name()) || call.name().endsWith("!");
    if (holder == null
        || !changes
        || call.receiver().options().stream().noneMatch(Text.class::isInstance)) {
      return;
    }
    if (holder.is("binary") && holder.textOf("operator").equals("<<")) {
      keepChange(holder.field("left"), call, result);
    } else if (holder.is("identifier")
        || holder.is("constant")
        || holder.type().endsWith("_variable")) {
      interpreter.variables.assign(holder, result, call.frame());
    } else if (holder.is("element_reference")) {
      interpreter.variables.assign(holder, UNKNOWN, call.frame());
    }
  }

  /** What follows {@code *}, {@code **} or {@code &}. */
  Value operand(SyntaxNode prefixed, Frame frame) {
    return prefixed.children().isEmpty()
        ? UNKNOWN
        : interpreter.evaluate(prefixed.children().getFirst(), frame);
  }

  Arguments arguments(List<SyntaxNode> operands, Frame frame) {
    var values = new ArrayList<Value>();
    var keywords = new ArrayList<SyntaxNode>();
    int known = Integer.MAX_VALUE;
    for (SyntaxNode operand : operands) {
      switch (operand.type()) {
        case "pair", "hash_splat_argument" -> keywords.add(operand);
        case "block_argument" -> {}
        case "splat_argument", "forward_argument" -> {
          Value spread =
              operand.children().isEmpty()
                  ? interpreter.variables.named(FORWARDED, operand, frame)
                  : operand(operand, frame);
          Arguments items = spread == NIL ? Arguments.of() : spread.spread();
          interpreter.budget.spend(items.values().size());
          values.addAll(items.values());
          known = items.open() ? Math.min(known, values.size()) : known;
        }
        default -> values.add(interpreter.evaluate(operand, frame));
      }
    }
    RubyHash hash = keywords.isEmpty() ? null : interpreter.literals.hash(keywords, frame);
    if (hash != null && !hash.entries().map(Map::isEmpty).orElse(false)) {
      boolean mayBeEmpty =
          hash.entries().isEmpty() && keywords.stream().noneMatch(each -> each.is("pair"));
      known = mayBeEmpty ? Math.min(known, values.size()) : known;
      values.add(hash);
    }
    return new Arguments(
        values.subList(0, Math.min(known, values.size())), known != Integer.MAX_VALUE);
  }

  /** What follows a keyword such as {@code yield} or {@code return}. */
  Arguments argumentsOf(SyntaxNode statement, Frame frame) {
    SyntaxNode list = statement.child("argument_list");
    return arguments(list == null ? List.of() : Nodes.parts(list), frame);
  }

  Value elementReference(SyntaxNode node, Frame frame) {
    List<SyntaxNode> parts = Nodes.parts(node);
    Value receiver = interpreter.evaluate(parts.getFirst(), frame);
    return send(node, frame, receiver, "[]", arguments(parts.subList(1, parts.size()), frame));
  }

  Value binary(SyntaxNode node, Frame frame) {
    Value left = interpreter.evaluate(node.field("left"), frame);
    return operate(node, left, node.textOf("operator"), Nodes.required(node, "right"), frame);
  }

  Value operate(SyntaxNode node, Value left, String operator, SyntaxNode right, Frame frame) {
    return switch (operator) {
      case "&&", "and" -> interpreter.branches.shortCircuit(left, FALSE, right, frame);
      case "||", "or" -> interpreter.branches.shortCircuit(left, TRUE, right, frame);
      default -> {
        Arguments operand = Arguments.of(interpreter.evaluate(right, frame));
        var call = new Call(node, frame, left, operator, operand, NIL);
        Value result = dispatch(call);
        keepChange(node.field("left"), call, result);
        yield result;
      }
    };
  }

  Value unary(SyntaxNode node, Frame frame) {
    String operator = node.textOf("operator");
    if (operator.equals("defined?")) {
      return UNKNOWN;
    }
    Value operand = interpreter.evaluate(node.field("operand"), frame);
    if (operator.equals("!") || operator.equals("not")) {
      return operand.truth() == UNKNOWN ? UNKNOWN : Value.of(operand.truth() == FALSE);
    }
    return switch (operand) {
      case Int(long number) when operator.equals("-") -> new Int(-number);
      case Int _, Text _ -> operator.equals("~") ? OTHER : operand;
      default -> operand == OTHER ? OTHER : UNKNOWN;
    };
  }

  /** Calls a method without a block. */
  Value send(SyntaxNode node, Frame frame, Value receiver, String name, Arguments arguments) {
    return dispatch(new Call(node, frame, receiver, name, arguments, NIL));
  }

  Value dispatch(Call call) {
    interpreter.budget.spend(1);
    if (call.receiver() instanceof Either(List<Value> receivers)) {
      // A block that registers must not do so once for each receiver.
      return call.block() != NIL
          ? dispatch(call.to(UNKNOWN, call.name()))
          : interpreter.branches.oneOf(
              receivers.stream()
                  .<Supplier<Value>>map(each -> () -> dispatch(call.to(each, call.name())))
                  .toList());
    }
    return interpreter
        .listener
        .intercept(call)
        .or(() -> declared(call))
        .or(() -> builtIn(call))
        .or(() -> interpreter.kernel.call(call))
        .orElseGet(() -> unresolved(call));
  }

  /** Runs a method that the program declares. While handlers run, the host chooses which do. */
  private Optional<Value> declared(Call call) {
    if (interpreter.mode == Mode.RUN || !(call.receiver() instanceof RubyObject self)) {
      return Optional.empty();
    }
    Value own = self.singleton().instanceMethod(call.name());
    return Optional.ofNullable(
        switch (own != null ? own : interpreter.object.instanceMethod(call.name())) {
          case null -> null;
          case Closure closure -> interpreter.invoke(closure, call);
          case Symbol(String variable) -> accessor(self.slot(variable), call);
          case BoundMethod original -> interpreter.functions.call(original, call);
          default -> UNKNOWN;
        });
  }

  private Value accessor(Slot slot, Call call) {
    if (call.name().endsWith("=")) {
      interpreter.branches.write(slot, call.argument(0));
    }
    return requireNonNullElse(slot.value, UNKNOWN);
  }

  private Optional<Value> builtIn(Call call) {
    if (call.name().equals("glob") && call.block() != NIL) {
      Value found = send(call.node(), call.frame(), call.receiver(), "glob", call.arguments());
      return Optional.of(interpreter.enumerables.each(found, call));
    }
    return Optional.ofNullable(
        switch (call.receiver()) {
          case Text(String text) -> interpreter.strings.call(text, call);
          case Regexp regexp when call.name().equals("source") -> Text.of(regexp.source());
          case RubyArray array -> interpreter.enumerables.call(array, call);
          case RubyHash hash -> interpreter.enumerables.call(hash, call);
          case Int(long number) -> interpreter.enumerables.call(number, call);
          case Pathname(String path) -> interpreter.paths.call(path, call);
          case RubyObject module -> interpreter.modules.call(module, call);
          case External(String name) when name.equals("Regexp") -> Regexps.construct(call);
          case External(String name) -> interpreter.paths.callOn(name, call);
          default -> null;
        });
  }

  private Value unresolved(Call call) {
    interpreter.listener.unresolved(call);
    interpreter.functions.escape(call.block(), call);
    call.arguments().values().forEach(argument -> interpreter.functions.escape(argument, call));
    return UNKNOWN;
  }
}
