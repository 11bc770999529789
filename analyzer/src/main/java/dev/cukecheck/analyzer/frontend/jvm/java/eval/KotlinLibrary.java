package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The functions of Kotlin's standard library that steps are registered with. */
record KotlinLibrary(Evaluator evaluator) {

  /** The result of a call; null unless it is one of these. */
  @Nullable Value call(Value receiver, Call call) {
    boolean bare = call.node().field("object") == null;
    Value first = call.argument(0);
    return switch (call.name()) {
      case "run" -> first instanceof Value.Function ? runOn(receiver, first) : null;
      case "with" -> bare ? runOn(first, call.argument(1)) : null;
      case "let" -> apply(first, List.of(receiver));
      case "apply" -> {
        runOn(receiver, first);
        yield receiver;
      }
      case "also" -> {
        apply(first, List.of(receiver));
        yield receiver;
      }
      case "invoke" ->
          receiver instanceof Value.Function ? apply(receiver, call.arguments()) : null;
      case "to" -> new Value.Entry(receiver, first);
      default -> bare ? factory(call) : method(receiver, call);
    };
  }

  /** The properties of enums and pairs. */
  static @Nullable Value property(Value object, String name) {
    return switch (name) {
      case "name" -> object instanceof Value.Instance one ? new Value.Text(one.constantName) : null;
      case "first", "key", "component1" -> object instanceof Value.Entry pair ? pair.key() : null;
      case "second", "value", "component2" ->
          object instanceof Value.Entry pair ? pair.value() : null;
      default -> null;
    };
  }

  private Value runOn(Value receiver, Value block) {
    return block instanceof Value.Function(SyntaxNode node, Frame frame)
        ? apply(new Value.Function(node, frame.withSelf(receiver)), List.of())
        : Value.unknown();
  }

  private Value apply(Value function, List<Value> arguments) {
    return new Invocations(evaluator).apply(function, arguments);
  }

  private static @Nullable Value factory(Call call) {
    return switch (call.name()) {
      case "listOf", "mutableListOf", "arrayOf", "arrayListOf", "sequenceOf" ->
          new Value.Items(call.arguments());
      case "mapOf", "emptyList", "emptyArray" -> new Value.Items(call.arguments());
      case "setOf", "mutableSetOf" -> Value.Items.distinct(call.arguments());
      case "Pair" -> new Value.Entry(call.argument(0), call.argument(1));
      case "StringBuilder", "ArrayList" -> Library.create(call);
      // A lambda's `ParameterType` takes three arguments, and the class's constructors more.
      case "ParameterType" -> call.arguments().size() > 3 ? Library.create(call) : null;
      default -> null;
    };
  }

  private @Nullable Value method(Value receiver, Call call) {
    return switch (receiver) {
      case Value.Text(PartialText text) when text.isKnown() -> ofString(text.display(), call);
      case Value.Items items when call.name().equals("joinToString") -> join(items, call);
      case Value.Int(long from) when call.argument(0) instanceof Value.Int(long to) ->
          switch (call.name()) {
            case "rangeTo" -> range(from, to + 1);
            case "until" -> range(from, to);
            default -> null;
          };
      case Value.Entry pair -> property(pair, call.name());
      default -> null;
    };
  }

  private @Nullable Value ofString(String text, Call call) {
    if (call.name().equals("format")) {
      return new Strings(evaluator).format(Value.of(text), call.arguments());
    }
    return switch (call.arguments().isEmpty() ? call.name() : "") {
      case "lowercase" -> Value.of(text.toLowerCase(Locale.ROOT));
      case "uppercase" -> Value.of(text.toUpperCase(Locale.ROOT));
      case "trimIndent" -> Value.of(trimIndent(text));
      default -> null;
    };
  }

  private static String trimIndent(String text) {
    List<String> lines =
        text.replaceFirst("\\A\\h*+\\n", "").replaceFirst("\\n\\h*+\\z", "").lines().toList();
    int margin =
        lines.stream()
            .filter(line -> !line.isBlank())
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    return lines.stream()
        .map(line -> line.substring(Math.min(margin, line.length())))
        .collect(joining("\n"));
  }

  /** Only a separator and a transformation are followed. */
  private Value join(Value.Items items, Call call) {
    var arguments = new ArrayList<>(call.arguments());
    List<Value> parts = Containers.itemsOf(items);
    if (!arguments.isEmpty() && arguments.getLast() instanceof Value.Function) {
      Value transform = arguments.removeLast();
      parts =
          parts.stream()
              .map(item -> item instanceof Value.Unknown ? item : apply(transform, List.of(item)))
              .toList();
    }
    boolean onlySeparator =
        arguments.size() <= 1
            && call.node().childrenOf("arguments").stream()
                .allMatch(one -> one.textOf("key").matches("(?:separator)?"));
    return onlySeparator
        ? new Strings(evaluator)
            .join(parts, arguments.isEmpty() ? Value.of(", ") : arguments.getFirst())
        : Value.unknown();
  }

  private Value range(long from, long until) {
    var numbers = new ArrayList<Value>();
    for (long number = from; number < until; number++) {
      evaluator.budget.spend(1);
      numbers.add(new Value.Int(number));
    }
    return new Value.Items(numbers);
  }
}
