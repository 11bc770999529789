package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.Map;
import java.util.regex.Pattern;

/** A regular expression, with its source spelled as the {@code source} property gives it. */
public record JsRegex(Text source, String flags) implements Value {
  private static final Pattern TOKEN =
      Pattern.compile("\\\\.|\\[(?:\\\\.|[^\\]\\\\])*+]|[/\\n]", Pattern.DOTALL);
  private static final Map<String, String> ESCAPES = Map.of("/", "\\/", "\n", "\\n");

  /** What {@code new RegExp(source, flags)} gives. */
  public static JsRegex construct(Text source, String flags) {
    return new JsRegex(
        source.equals(Text.EMPTY) ? Text.of("(?:)") : source.mapFragments(JsRegex::escape), flags);
  }

  private static String escape(String source) {
    return Spellings.replace(
        TOKEN, source, token -> ESCAPES.getOrDefault(token.group(), token.group()));
  }
}
