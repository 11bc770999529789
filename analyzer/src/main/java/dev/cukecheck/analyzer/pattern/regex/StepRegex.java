package dev.cukecheck.analyzer.pattern.regex;

/**
 * A regex as one runner uses it.
 *
 * @param structure anchored where the runner demands a whole match, so it always means a search
 */
public record StepRegex(Regex structure, CompiledRegex engine) {

  /** The text as a regex that matches just itself, in every flavor. */
  public static String quote(String text) {
    var quoted = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '/' && Escapes.SYNTAX.indexOf(c) >= 0) {
        quoted.append('\\');
      }
      quoted.append(c);
    }
    return quoted.toString();
  }
}
