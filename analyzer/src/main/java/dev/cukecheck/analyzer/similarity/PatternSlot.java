package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A pattern with one short stretch of plain words cut out: the place where a value could go. */
record PatternSlot(StepPattern.Kind kind, String flags, String before, String after) {
  private static final Pattern ESCAPED_SIGN = Pattern.compile("\\\\\\p{Punct}");
  private static final int MAX_WORDS = 3;
  private static final int MAX_PATTERN_LENGTH = 1_000;

  /**
   * Each slot whose words could be a value, and that leaves some others. Narrow ones come first.
   */
  static List<PatternSlot> allOf(MatcherKey pattern, Predicate<String> couldBeValue) {
    var slots = new ArrayList<PatternSlot>();
    if (pattern.text().length() > MAX_PATTERN_LENGTH) {
      return slots;
    }
    List<String> words = words(pattern);
    int plainFrom = 0;
    for (int to = 1; to <= words.size(); to++) {
      if (!isPlain(words.get(to - 1), pattern.kind())) {
        plainFrom = to;
      }
      int widest = Math.max(plainFrom, to - Math.min(MAX_WORDS, words.size() - 1));
      for (int from = to - 1; from >= widest; from--) {
        if (!couldBeValue.test(String.join(" ", words.subList(from, to)))) {
          break;
        }
        slots.add(around(pattern, words, from, to));
      }
    }
    return slots;
  }

  /** The words with which a pattern of this slot fills it. */
  String valueIn(MatcherKey pattern) {
    return pattern.text().substring(before.length(), pattern.text().length() - after.length());
  }

  StepPattern filledWith(String parameter) {
    return new StepPattern(kind, PartialText.of(before + parameter + after), flags);
  }

  private static PatternSlot around(MatcherKey pattern, List<String> words, int from, int to) {
    int start = openingAnchor(pattern);
    int end = start - 1;
    for (int i = 0; i < to; i++) {
      end += words.get(i).length() + 1;
      start = i < from ? end + 1 : start;
    }
    return new PatternSlot(
        pattern.kind(),
        pattern.flags(),
        pattern.text().substring(0, start),
        pattern.text().substring(end));
  }

  private static List<String> words(MatcherKey pattern) {
    String text = pattern.text();
    int end = text.length() - closingAnchor(pattern);
    return List.of(text.substring(openingAnchor(pattern), end).split(" ", -1));
  }

  private static int closingAnchor(MatcherKey pattern) {
    String text = pattern.kind() == StepPattern.Kind.REGEX ? pattern.text() : "";
    return text.endsWith("$") ? 1 : text.endsWith("\\z") ? 2 : 0;
  }

  private static int openingAnchor(MatcherKey pattern) {
    String text = pattern.kind() == StepPattern.Kind.REGEX ? pattern.text() : "";
    return text.startsWith("^") ? 1 : text.startsWith("\\A") ? 2 : 0;
  }

  private static boolean isPlain(String word, StepPattern.Kind kind) {
    String syntax =
        switch (kind) {
          case EXPRESSION -> "\\(){}/";
          case REGEX -> "\\(){}[]|?*+^$";
          case FORMAT -> "{}";
          case LITERAL -> "";
        };
    String bare = word.contains("\\") ? ESCAPED_SIGN.matcher(word).replaceAll("") : word;
    return !word.isEmpty() && StringUtils.containsNone(bare, syntax);
  }
}
