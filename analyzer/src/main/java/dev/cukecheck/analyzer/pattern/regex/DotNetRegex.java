package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;

/**
 * A regex that searches as .NET's {@code Regex.Match} does.
 *
 * <p>The flag {@code w} is ours, for the patterns that runners make of method names: letter case
 * does not count, a space stands for any punctuation, and the value for {@code (.*)} may be quoted.
 */
record DotNetRegex(Regex regex, int groups) implements CompiledRegex {
  private static final String BETWEEN_WORDS = "[^\\w\\p{Sc}]*(?!(?<=-)\\d)";

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    String search = anchoring.around(flags.contains("w") ? ofWords(source) : source);
    Regex regex = RegexParser.parseOrThrow(search, "", RegexFlavor.DOTNET);
    // The engine of .NET follows no one rule for these, and can even loop.
    if (regex.anyMatch(
        node ->
            node instanceof Regex.Repeat(Regex body, _, int max, boolean greedy)
                && !greedy
                && max > 1
                && mayBeEmpty(body))) {
      throw new UndecidedException("it lazily repeats what can be empty");
    }
    return new StepRegex(regex, new DotNetRegex(regex, JavaScriptRegex.lastGroup(regex)));
  }

  private static boolean mayBeEmpty(Regex node) {
    return switch (node) {
      case Regex.Text _, Regex.Chars _ -> false;
      case Regex.Look _ -> true;
      case Regex.Repeat repeat when repeat.min() == 0 -> true;
      case Regex.Choice(List<Regex> options) -> options.stream().anyMatch(DotNetRegex::mayBeEmpty);
      default -> node.parts().stream().allMatch(DotNetRegex::mayBeEmpty);
    };
  }

  private static String ofWords(String words) {
    var regex = new StringBuilder("(?i)");
    for (String word : words.split(" ", -1)) {
      regex.append(
          word.equals("(.*)")
              ? "(?:\"(?<p%1$d>[^\"]*)\"|'(?<p%1$d>[^']*)'|(?<p%1$d>.*?))".formatted(regex.length())
              : word);
      regex.append(BETWEEN_WORDS);
    }
    return regex.toString();
  }

  @Override
  public List<Capture> match(String text) {
    var backtracker = new Backtracker(text, groups, /* byCodePoint= */ false, /* dotNet= */ true);
    return backtracker.search(regex, 0, text.length());
  }
}
