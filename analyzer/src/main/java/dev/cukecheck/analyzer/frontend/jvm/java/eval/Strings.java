package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The methods of {@code String} that patterns are built with. */
record Strings(Evaluator evaluator) {
  private static final int CHARACTERS_PER_STEP = 64;
  private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d{1,3})\\$)?([^a-zA-Z%]*+.)");

  Value call(Value.Text receiver, Call call) {
    if (call.name().equals("formatted")) {
      return format(receiver, call.arguments());
    }
    if (call.name().equals("concat")) {
      return concat(receiver, call.argument(0));
    }
    if (!receiver.text().isKnown()) {
      return Value.unknown();
    }
    String text = receiver.text().display();
    PartialText first = call.argument(0).asText();
    return switch (call.name()) {
      case "toString", "pattern" -> receiver;
      case "toLowerCase" -> Value.of(text.toLowerCase(Locale.ROOT));
      case "toUpperCase" -> Value.of(text.toUpperCase(Locale.ROOT));
      case "trim" -> Value.of(text.trim());
      case "strip" -> Value.of(text.strip());
      case "isEmpty" -> new Value.Bool(text.isEmpty());
      case "equals" -> first.isKnown() ? new Value.Bool(first.couldBe(text)) : Value.unknown();
      case "replace" -> replace(text, first, call.argument(1));
      default -> Value.unknown();
    };
  }

  Value call(Value.Builder builder, Call call) {
    if (call.name().equals("toString")) {
      return new Value.Text(builder.text);
    }
    if (!call.name().equals("append")) {
      builder.text = PartialText.UNKNOWN;
      return Value.unknown();
    }
    Value added =
        evaluator.isCertain() && call.arguments().size() == 1 ? call.argument(0) : Value.unknown();
    builder.text = concat(builder, added).asText();
    return builder;
  }

  Value concat(Value... parts) {
    return join(List.of(parts), Value.of(""));
  }

  Value join(List<Value> parts, Value separator) {
    PartialText joined = PartialText.of("");
    for (int i = 0; i < parts.size(); i++) {
      joined = (i == 0 ? joined : joined.concat(separator.asText())).concat(textOf(parts.get(i)));
      evaluator.budget.spend(joined.display().length() / CHARACTERS_PER_STEP);
    }
    return new Value.Text(joined);
  }

  Value format(Value format, List<Value> arguments) {
    if (!(format instanceof Value.Text(PartialText template)) || !template.isKnown()) {
      return Value.unknown();
    }
    String text = template.display();
    var parts = new ArrayList<Value>();
    int from = 0;
    int next = 0;
    for (Matcher specifier = SPECIFIER.matcher(text); specifier.find(); from = specifier.end()) {
      parts.add(Value.of(text.substring(from, specifier.start())));
      String conversion = specifier.group(2);
      if (conversion.equals("%") || conversion.equals("n")) {
        parts.add(Value.of(conversion.replace('n', '\n')));
      } else {
        int index = specifier.group(1) == null ? next++ : Integer.parseInt(specifier.group(1)) - 1;
        boolean plain = conversion.equals("s") || conversion.equals("d");
        boolean given = index >= 0 && index < arguments.size();
        parts.add(plain && given ? arguments.get(index) : Value.unknown());
      }
    }
    parts.add(Value.of(text.substring(from)));
    return join(parts, Value.of(""));
  }

  /** The value as a string, through its own {@code toString} if it has one. */
  PartialText textOf(Value value) {
    List<Member> overrides =
        value instanceof Value.Instance instance ? instance.type.methods("toString") : List.of();
    return (overrides.isEmpty() ? value : evaluator.run(overrides.getFirst(), value)).asText();
  }

  private Value replace(String text, PartialText target, Value replacement) {
    if (!target.isKnown() || target.display().isEmpty()) {
      return Value.unknown();
    }
    Pattern literal = Pattern.compile(target.display(), Pattern.LITERAL);
    return join(List.of(literal.split(text, -1)).stream().map(Value::of).toList(), replacement);
  }
}
