package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A regular expression, with its source spelled as the {@code source} property gives it. */
public record JsRegex(Text source, String flags) implements Value {
  private static final Pattern TOKEN =
      Pattern.compile("\\\\.|\\[(?:\\\\.|[^\\]\\\\])*+]|[/\\n]", Pattern.DOTALL);

  /** What {@code new RegExp(source, flags)} gives. */
  public static JsRegex construct(Text source, String flags) {
    List<String> escaped = source.text().fragments().stream().map(JsRegex::escape).toList();
    return new JsRegex(
        source.equals(Text.EMPTY)
            ? Text.of("(?:)")
            : new Text(new PartialText(escaped), source.arguments()),
        flags);
  }

  private static String escape(String source) {
    return TOKEN
        .matcher(source)
        .replaceAll(
            token ->
                Matcher.quoteReplacement(
                    switch (token.group()) {
                      case "/" -> "\\/";
                      case "\n" -> "\\n";
                      default -> token.group();
                    }));
  }
}
