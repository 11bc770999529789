package dev.cukecheck.analyzer.frontend.js.syntax;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.stream.Collectors;

/** The values of JavaScript's string and number literals. */
public final class JsLiterals {
  private JsLiterals() {}

  /** The value of a {@code string} node, and the text of any other. */
  public static String string(SyntaxNode node) {
    return node.is("string")
        ? node.children().stream().map(JsLiterals::piece).collect(Collectors.joining())
        : node.text();
  }

  /** The value of a fragment or an escape sequence of a string or template. */
  public static String piece(SyntaxNode piece) {
    String text = piece.text();
    if (!piece.is("escape_sequence")) {
      return text.replace("\r\n", "\n").replace('\r', '\n');
    }
    return switch (text.charAt(1)) {
      case 'n' -> "\n";
      case 'r' -> "\r";
      case 't' -> "\t";
      case 'b' -> "\b";
      case 'f' -> "\f";
      case 'v' -> "\013";
      case '\r', '\n', 0x2028, 0x2029 -> "";
      case 'x', 'u' -> character(text.substring(2).replace("{", "").replace("}", ""), 16, text);
      case '0', '1', '2', '3', '4', '5', '6', '7' -> character(text.substring(1), 8, text);
      default -> text.substring(1);
    };
  }

  private static String character(String digits, int radix, String malformed) {
    try {
      return Character.toString(Integer.parseInt(digits, radix));
    } catch (IllegalArgumentException _) {
      return malformed;
    }
  }

  /** One spelling for each number: {@code 0x3E8}, {@code 1_000} and {@code 1e3} give 1000. */
  public static String number(String source) {
    String text = source.replace("_", "").toLowerCase(Locale.ROOT);
    try {
      int base = text.length() > 2 && text.charAt(0) == '0' ? "box".indexOf(text.charAt(1)) : -1;
      double value =
          base < 0
              ? Double.parseDouble(text)
              : new BigInteger(text.substring(2), new int[] {2, 8, 16}[base]).doubleValue();
      return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    } catch (NumberFormatException _) {
      return text; // A BigInt, or too large to be finite.
    }
  }
}
