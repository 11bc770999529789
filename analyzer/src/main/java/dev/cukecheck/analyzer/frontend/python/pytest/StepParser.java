package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.glue.Converters;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code parsers.parse}, {@code parsers.cfparse} or {@code parsers.re} gives. */
record StepParser(StepPattern pattern) implements Value {
  static StepParser format(Call call) {
    Value types = call.find(1, "extra_types");
    return new StepParser(
        Converters.format(
            Texts.of(call.get(0, "name")),
            call.find(2, "case_sensitive") == Value.Constant.TRUE ? "" : "i",
            type ->
                types instanceof Value.Dict dict
                    ? dict.get(new Value.Text(type))
                    : types == null ? null : Value.Constant.UNKNOWN));
  }

  static StepParser regex(Call call) {
    PartialText source = Texts.partial(call.get(0, "name"));
    return new StepParser(
        switch (call.find(1, "flags")) {
          case null -> new StepPattern(StepPattern.Kind.REGEX, source, "");
          case Value.External(String flags) ->
              new StepPattern(StepPattern.Kind.REGEX, source, lettersOf(flags));
          default -> StepPattern.UNKNOWN;
        });
  }

  /** The letters for flags such as {@code re.I|re.DOTALL}. */
  private static String lettersOf(String flags) {
    return Stream.of(flags.replace("DOTALL", "S").replace("VERBOSE", "X").split("[|.]", -1))
        .filter(name -> name.matches("[ISMXA]|IGNORECASE|MULTILINE|ASCII"))
        .map(name -> name.substring(0, 1).toLowerCase(Locale.ROOT))
        .sorted()
        .collect(Collectors.joining());
  }
}
