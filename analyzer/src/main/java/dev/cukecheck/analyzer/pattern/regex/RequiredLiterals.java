package dev.cukecheck.analyzer.pattern.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The stretches of text that every match of a regex contains. */
public final class RequiredLiterals {
  private RequiredLiterals() {}

  /** The literals in order, each {@linkplain #fold folded}. */
  public static List<String> of(Regex regex) {
    var literals = new ArrayList<String>();
    var run = new StringBuilder();
    collect(regex, run, literals);
    endRun(run, literals);
    return literals;
  }

  /** The text without letter case, by rules so broad that every engine's equal texts are equal. */
  public static String fold(String text) {
    // Only ASCII has as many bytes as characters.
    if (text.getBytes(UTF_8).length == text.length()) {
      return text.toLowerCase(Locale.ROOT);
    }
    var folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c < 128) {
        folded.append(Character.toLowerCase((char) c));
      } else {
        folded.append(
            Character.toString(Character.toLowerCase(c))
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT));
      }
    }
    return folded.toString();
  }

  private static void collect(Regex node, StringBuilder run, List<String> literals) {
    switch (node) {
      case Regex.Text text -> run.append(text.text());
      case Regex.Sequence _, Regex.Group _, Regex.Atomic _ ->
          node.parts().forEach(part -> collect(part, run, literals));
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> {}
      case Regex.Repeat repeat when repeat.min() > 0 -> {
        endRun(run, literals);
        literals.addAll(of(repeat.body()));
      }
      default -> endRun(run, literals);
    }
  }

  private static void endRun(StringBuilder run, List<String> literals) {
    if (!run.isEmpty()) {
      literals.add(fold(run.toString()));
      run.setLength(0);
    }
  }
}
