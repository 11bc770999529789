package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The methods that make regexes. */
public final class Regexps {
  private static final Pattern SPECIAL = Pattern.compile("[\\[\\]{}()|\\-*.\\\\?+^$# ]");

  /** The constants for a regex's options, by their bits. */
  private static final List<String> OPTIONS =
      List.of("Regexp::IGNORECASE", "Regexp::EXTENDED", "Regexp::MULTILINE");

  private Regexps() {}

  /** What {@code Regexp.escape} gives. */
  public static String escape(String text) {
    return StringUtils.replaceEach(
        SPECIAL.matcher(Holes.blur(text)).replaceAll("\\\\$0"),
        new String[] {"\n", "\r", "\t", "\f", "\013"},
        new String[] {"\\n", "\\r", "\\t", "\\f", "\\v"});
  }

  /** The value of a constant that the program does not set, known only for a regex's options. */
  static Value constant(String name) {
    return OPTIONS.contains(name) ? new Int(1L << OPTIONS.indexOf(name)) : new External(name);
  }

  /** A call on the class itself. */
  static @Nullable Value construct(Call call) {
    Value first = call.argument(0);
    return switch (call.name()) {
      case "escape", "quote" -> Text.of(escape(first.spelling()));
      case "new", "compile" ->
          first instanceof Regexp ? first : compile(first.spelling(), call.argument(1));
      case "union" -> union(first instanceof RubyArray ? first : call.arguments().toArray());
      default -> null;
    };
  }

  private static Value compile(String source, Value options) {
    String flags =
        switch (options) {
          case Special.NIL, Special.FALSE -> "";
          case Special.TRUE -> "i";

          case Int(long bits) when bits < 8 ->
              ((bits & 1) == 0 ? "" : "i")
                  + ((bits & 2) == 0 ? "" : "x")
                  + ((bits & 4) == 0 ? "" : "m");
          default -> null;
        };
    return flags == null ? new Regexp(Holes.ANYTHING, "") : new Regexp(source, flags);
  }

  private static Value union(Value array) {
    List<Value> parts = array.items().orElse(List.of(UNKNOWN));
    if (parts.size() == 1 && parts.getFirst() instanceof Regexp only) {
      return only;
    }
    String source =
        Enumerables.join(
            parts.stream()
                .map(part -> part instanceof Regexp ? part.spelling() : escape(part.spelling())),
            "|");
    return new Regexp(parts.isEmpty() ? "(?!)" : source, "");
  }
}
