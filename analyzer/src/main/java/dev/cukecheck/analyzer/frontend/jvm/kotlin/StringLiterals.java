package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Turns Kotlin's strings into Java's literals, and its templates into concatenations. */
final class StringLiterals {
  static final String RAW = "\"\"\"";
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u\\p{XDigit}{4}|.)");

  private StringLiterals() {}

  static SyntaxNode character(SyntaxNode node) {
    return literal(node, node.start() + 1, node.end() - 1, false);
  }

  static SyntaxNode string(SyntaxNode node, UnaryOperator<SyntaxNode> expression) {
    String source = node.file().text();
    boolean raw = source.startsWith(RAW, node.start());
    int quotes = raw ? RAW.length() : 1;
    String marker = "$".repeat(Math.max(1, dollarsBefore(node)));
    int from = node.start() + quotes;
    SyntaxNode joined = null;
    for (SyntaxNode part : node.children()) {
      boolean braced = part.is("interpolated_expression");
      int opening = braced ? source.lastIndexOf("${", part.start()) + 1 : part.start();
      if ((braced || part.is("interpolated_identifier"))
          && source.startsWith(marker, opening - marker.length())) {
        SyntaxNode before = literal(node, from, opening - marker.length(), raw);
        joined = joined == null ? before : Shapes.binary(node, joined, "+", before);
        joined = Shapes.binary(node, joined, "+", expression.apply(part));
        from = braced ? source.indexOf('}', part.end()) + 1 : part.end();
      }
    }
    SyntaxNode rest = literal(node, from, node.end() - quotes, raw);
    return joined == null ? rest : Shapes.binary(node, joined, "+", rest);
  }

  /** How many dollar signs a prefix such as {@code $$"…"} asks for before a template's value. */
  static int dollarsBefore(SyntaxNode literal) {
    int count = 0;
    while (literal.file().text().startsWith("$", literal.start() - count - 1)) {
      count++;
    }
    return count;
  }

  private static SyntaxNode literal(SyntaxNode place, int from, int to, boolean raw) {
    String written = from < to ? place.file().text().substring(from, to) : "";
    String value =
        raw
            ? written.replace("\r\n", "\n")
            : Spellings.replace(ESCAPE, written, escape -> Spellings.unescaped(escape.group()));
    return place.spelled("string_literal", Spellings.quoted(value));
  }
}
