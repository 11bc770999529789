package dev.cukecheck.analyzer.frontend.kit;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a command line as a shell does. A backslash stays, since it may be in a Windows path. */
public final class ShellWords {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"|'[^']*+'");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)++");

  private ShellWords() {}

  /** Quotes may start inside a word, as in {@code --tags='not @slow'}. */
  public static List<String> split(String line) {
    return WORD.matcher(line).results().map(word -> unquote(word.group())).toList();
  }

  private static String unquote(String word) {
    return Spellings.replace(
        QUOTED, word, part -> word.substring(part.start() + 1, part.end() - 1));
  }
}
