package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Calls of methods whose source is not under the root, chiefly the JDK's. */
record Library(Evaluator evaluator) {
  private static final Set<String> FUNCTION_METHODS =
      Set.of("apply", "accept", "get", "run", "call", "test");

  static Value create(Call call) {
    Value first = call.argument(0);
    boolean startsEmpty = call.arguments().isEmpty() || first instanceof Value.Int;
    Supplier<List<Value>> items = () -> startsEmpty ? List.of() : Containers.itemsOf(first);
    return switch (call.name()) {
      case "StringBuilder", "StringBuffer" ->
          new Value.Builder(startsEmpty ? PartialText.of("") : first.asText());
      case "ArrayList", "LinkedList" -> new Value.Items(items.get());
      case "HashSet", "LinkedHashSet" -> Value.Items.distinct(items.get());
      default -> new Value.Foreign(call.name(), call.arguments());
    };
  }

  /** The result of a call; the qualifier is the simple name before its dot, if any. */
  Value call(Value receiver, String qualifier, Call call) {
    String name = call.name();
    Value result =
        switch (receiver) {
          case Value.Text text -> new Strings(evaluator).call(text, call);
          case Value.Builder builder -> new Strings(evaluator).call(builder, call);
          case Value.Items items -> new Containers(evaluator).call(items, call);
          case Value.Function function when FUNCTION_METHODS.contains(name) ->
              new Invocations(evaluator).apply(function, call.arguments());
          case Value.Type(JavaClass type) when name.equals("values") -> constantsOf(type);
          case Value.Entry entry when name.equals("getKey") -> entry.key();
          case Value.Entry entry -> name.equals("getValue") ? entry.value() : null;
          case Value.Foreign foreign when !foreign.arguments().isEmpty() -> null;
          case Value.Instance instance when call.arguments().isEmpty() ->
              implicitMethod(instance, name);
          default -> staticMethod(qualifier, call);
        };
    return result == null ? escape(call) : result;
  }

  private @Nullable Value staticMethod(String qualifier, Call call) {
    var strings = new Strings(evaluator);
    List<Value> arguments = call.arguments();
    Value first = call.argument(0);
    List<Value> rest = arguments.stream().skip(1).toList();
    // The factories that people import statically are known by their bare names.
    String owner =
        Set.of("Arrays", "Collections", "Collectors").contains(qualifier) ? "" : qualifier;
    return switch (owner + "." + call.name()) {
      case ".asList", ".singletonList", ".singleton", ".emptyList", ".stream" ->
          new Value.Items(spread(arguments));
      case "List.of", "Set.of", "Stream.of", "EnumSet.of", "ImmutableList.of" ->
          new Value.Items(spread(arguments));
      case "Map.of", "ImmutableMap.of" -> new Value.Items(entries(arguments));
      case ".unmodifiableList", ".unmodifiableSet", "List.copyOf", "Pattern.compile" -> first;
      case "EnumSet.allOf" ->
          first instanceof Value.Type(JavaClass type) ? constantsOf(type) : null;
      case "String.format", ".format" -> strings.format(first, spread(rest));
      case "String.join" -> strings.join(spread(rest), first);
      case "String.valueOf" -> new Value.Text(strings.textOf(first));
      case "Pattern.quote" ->
          first.asText().isKnown() ? Value.of(Pattern.quote(first.asText().display())) : null;
      case ".joining", ".toList", ".toSet" -> new Value.Foreign(call.name(), arguments);
      case "ParameterType.fromEnum", ".fromEnum" -> new Value.Foreign("fromEnum", arguments);
      default -> null;
    };
  }

  /** The methods of enums, and the accessors that records and Lombok generate. */
  private static @Nullable Value implicitMethod(Value.Instance instance, String name) {
    if (instance.constantName.isKnown() && (name.equals("name") || name.equals("toString"))) {
      return new Value.Text(instance.constantName);
    }
    return instance.fields.keySet().stream()
        .filter(field -> name.equals(field) || name.equalsIgnoreCase("get" + field))
        .findFirst()
        .map(instance.fields::get)
        .orElse(null);
  }

  /** Unknown code may call the functions and change the collections that it is given. */
  private Value escape(Call call) {
    for (Value argument : call.arguments()) {
      Containers.forget(argument);
      if (argument instanceof Value.Builder builder) {
        builder.text = PartialText.UNKNOWN;
      }
      evaluator.perhaps(() -> new Invocations(evaluator).apply(argument, List.of()));
    }
    return Value.unknown();
  }

  Value constantsOf(JavaClass type) {
    return type.node().is("enum_declaration")
        ? new Value.Items(
            type.members("enum_constant").stream()
                .map(constant -> evaluator.read(constant, Value.unknown()))
                .toList())
        : Value.unknown();
  }

  private static List<Value> spread(List<Value> arguments) {
    return arguments.size() == 1 && arguments.getFirst() instanceof Value.Items array
        ? array.members
        : arguments;
  }

  private static List<Value> entries(List<Value> arguments) {
    var entries = new ArrayList<Value>();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      entries.add(new Value.Entry(arguments.get(i), arguments.get(i + 1)));
    }
    return entries;
  }
}
