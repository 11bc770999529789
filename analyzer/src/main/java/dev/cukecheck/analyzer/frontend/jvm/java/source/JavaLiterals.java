package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.Optional;
import java.util.regex.Pattern;

/** The values of Java's literals. */
public final class JavaLiterals {
  /** What stands in a source's text for bytes that are not UTF-8. */
  public static final String UNDECODED = "\uFFFD";

  private static final String TEXT_BLOCK = "\"\"\"";
  private static final Pattern BACKSLASH_OR_UNICODE =
      Pattern.compile("\\\\(?:\\\\|u+(\\p{XDigit}{4}))");

  private JavaLiterals() {}

  /** The value of a string, text block or character; nothing if the compiler would refuse it. */
  public static Optional<String> text(String literal) {
    String source =
        Spellings.replace(
            BACKSLASH_OR_UNICODE,
            literal,
            escape ->
                escape.group(1) == null
                    ? escape.group()
                    : Spellings.unescaped("\\u" + escape.group(1)));
    try {
      String content =
          source.startsWith(TEXT_BLOCK)
              ? source
                  .substring(source.indexOf('\n') + 1, source.length() - TEXT_BLOCK.length())
                  .stripIndent()
              : source.substring(1, source.length() - 1);
      return Optional.of(content.translateEscapes());
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  /** The value of a decimal, octal or hexadecimal integer. */
  public static Optional<Long> integer(String literal) {
    try {
      return Optional.of(Long.decode(literal.replaceAll("[_lL]", "")));
    } catch (NumberFormatException _) {
      return Optional.empty();
    }
  }
}
