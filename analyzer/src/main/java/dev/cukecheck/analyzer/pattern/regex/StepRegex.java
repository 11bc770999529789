package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;

/**
 * A regex as one runner uses it.
 *
 * @param structure anchored where the runner demands a whole match, so it always means a search
 */
public record StepRegex(Regex structure, CompiledRegex engine) {

  /**
   * Compiles for the dialect's engine.
   *
   * @throws InvalidRegexException if that language refuses the regex
   * @throws UndecidedException if we can't run it
   */
  public static StepRegex compile(String source, String flags, RegexFlavor dialect) {
    return switch (dialect) {
      case JAVASCRIPT -> {
        var engine = JavaScriptRegex.compile(source, flags);
        Regex regex = engine.regex();
        Regex sticky = new Regex.Sequence(List.of(new Regex.Anchor(true, false), regex));
        yield new StepRegex(flags.contains("y") ? sticky : regex, engine);
      }
      case RUBY ->
          new StepRegex(
              RegexParser.parse(source, flags, dialect), RubyRegex.compile(source, flags));
      case JAVA ->
          new StepRegex(
              whole(RegexParser.parse(source, flags, dialect)), JavaRegex.compile(source, flags));
    };
  }

  /** The text as a regex that matches just itself, in every dialect. */
  public static String quote(String text) {
    var quoted = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted.append(c != '/' && Escapes.SYNTAX.indexOf(c) >= 0 ? "\\" : "").append(c);
    }
    return quoted.toString();
  }

  static Regex whole(Regex regex) {
    return regex instanceof Regex.Opaque
        ? regex
        : new Regex.Sequence(
            List.of(new Regex.Anchor(true, false), regex, new Regex.Anchor(false, false)));
  }
}
