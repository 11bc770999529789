package dev.cukecheck.analyzer.pattern.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The stretches of text that every match of a regex contains. */
public final class RequiredLiterals {
  private RequiredLiterals() {}

  /** The literals in order, each {@linkplain #fold folded}. */
  public static List<String> of(Regex regex) {
    var runs = new StringBuilder();
    collect(regex, runs);
    var literals = Arrays.asList(StringUtils.split(runs.toString(), PartialRegex.HOLE));
    literals.replaceAll(RequiredLiterals::fold);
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
        String lower = Character.toString(Character.toLowerCase(c));
        folded.append(lower.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
      }
    }
    return folded.toString();
  }

  /** Writes a hole between each two literals. */
  private static void collect(Regex node, StringBuilder runs) {
    switch (node) {
      case Regex.Text text -> runs.append(text.text());
      case Regex.Sequence _, Regex.Group _, Regex.Atomic _ ->
          node.parts().forEach(part -> collect(part, runs));
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> {}
      case Regex.Repeat repeat when repeat.min() > 0 -> {
        collect(repeat.body(), runs.append(PartialRegex.HOLE));
        runs.append(PartialRegex.HOLE);
      }
      default -> runs.append(PartialRegex.HOLE);
    }
  }
}
