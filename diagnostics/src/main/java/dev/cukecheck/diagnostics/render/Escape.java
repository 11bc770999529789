package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.TerminalText;

/** Keeps users' text from becoming markup. Control characters are spelled out. */
public final class Escape {
  private static final String MARKDOWN_SYNTAX = "\\`*_[]<>|~#&!$@:";

  private Escape() {}

  /** For element content and quoted attributes of XML, HTML and SVG. Lines and tabs survive. */
  public static String markup(String text) {
    var safe = new StringBuilder(text.length() + 16);
    text.replace("\r\n", "\n").codePoints().forEach(c -> appendMarkup(safe, c));
    return safe.toString();
  }

  private static void appendMarkup(StringBuilder safe, int c) {
    switch (c) {
      case '&' -> safe.append("&amp;");
      case '<' -> safe.append("&lt;");
      case '>' -> safe.append("&gt;");
      case '"' -> safe.append("&quot;");
      case '\'' -> safe.append("&#39;");
      case '\n', '\t' -> safe.append((char) c);
      default -> {
        if (TerminalText.steersDisplay(c) || isForbiddenInXml(c)) {
          safe.append("\\u%04x".formatted(c));
        } else {
          safe.appendCodePoint(c);
        }
      }
    }
  }

  private static boolean isForbiddenInXml(int c) {
    return c == 0xfffe || c == 0xffff || Character.getType(c) == Character.SURROGATE;
  }

  /** For running Markdown text and table cells, on one line. */
  public static String markdown(String text) {
    var safe = new StringBuilder(text.length() + 16);
    String line = TerminalText.line(text);
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (MARKDOWN_SYNTAX.indexOf(c) >= 0) {
        safe.append('\\');
      }
      safe.append(c);
    }
    return safe.toString();
  }
}
