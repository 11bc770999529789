package dev.cukecheck.analyzer.frontend.python.glue;

import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.HashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The regexes of the functions that {@code parse} converts fields with. */
public final class Converters {
  /** A converter that {@code TypeBuilder} has made. */
  private record Built(String regex) implements Value {}

  private Converters() {}

  /** What a function of {@code parse} or {@code parse_type} returns; null for any other. */
  static @Nullable Value call(Value.External function, Call call) {
    if (!function.name().matches("(?:parse|parse_type|behave)\\..*")) {
      return null;
    }
    return switch (function.lastName()) {
      case "with_pattern" -> withPattern(call.get(0, "pattern"));
      case "make_enum", "make_choice", "make_choice2" ->
          new Built(Texts.join("|", Value.Items.of(call.first())));
      case "make_variant" -> new Built(variants(Value.Items.of(call.get(0, "converters"))));
      case "with_optional", "with_zero_or_one" -> repeated(call, "?");
      case "with_many", "with_one_or_more" -> repeated(call, "+");
      case "with_many0", "with_zero_or_more" -> repeated(call, "*");
      default -> null;
    };
  }

  /**
   * A format with the types that it names.
   *
   * @param converters by a type's name, its converter; null if there certainly is none
   */
  public static StepPattern format(
      String text, String flags, Function<String, @Nullable Value> converters) {
    PartialText format = Texts.partial(text);
    var types = new HashMap<String, String>();
    for (FormatRegex.Field field : FormatRegex.fields(format.marked())) {
      Value converter = converters.apply(field.type());
      if (converter != null && !(converter == Value.Constant.UNKNOWN && field.hasBuiltInType())) {
        types.put(field.type(), regexOf(converter));
      }
    }
    return new StepPattern(StepPattern.Kind.FORMAT, format, flags, types);
  }

  private static Value.Modelled withPattern(Value regex) {
    return decoration -> {
      if (decoration.first() instanceof Value.Closure function) {
        function.attributes().set("pattern", regex);
        return function;
      }
      return new Built(Texts.of(regex));
    };
  }

  private static String variants(Value.Items converters) {
    return converters.isInexact()
        ? PartialText.HOLE
        : converters.members().stream().map(Converters::regexOf).collect(Collectors.joining("|"));
  }

  private static Value repeated(Call call, String sign) {
    Value own = call.find(1, "pattern");
    Value separator = call.find(2, "listsep");
    return new Built(
        FormatRegex.withCardinality(
            own == null || own == Value.Constant.NONE
                ? regexOf(call.get(0, "converter"))
                : Texts.of(own),
            sign,
            separator == null ? "," : Texts.of(separator)));
  }

  private static String patternOf(Frame attributes) {
    return Texts.of(
        attributes.variables().getOrDefault("pattern", new Value.Text(FormatRegex.ANY_TEXT)));
  }

  private static String regexOf(Value converter) {
    return switch (converter) {
      case Built built -> built.regex();
      case Value.Closure function -> patternOf(function.attributes());
      case Value.Namespace(Frame members, boolean isWhole)
          when isWhole || members.variables().containsKey("pattern") ->
          patternOf(members);
      case Value.External(String name) when name.matches("str(?:\\.\\w+)?|int|float|bool") ->
          FormatRegex.ANY_TEXT;
      default -> PartialText.HOLE;
    };
  }
}
