package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    String text = pattern.text();
    int opening = anchorLength(pattern, text::startsWith, "^", "\\A");
    int closing = anchorLength(pattern, text::endsWith, "$", "\\z");
    List<String> words = List.of(text.substring(opening, text.length() - closing).split(" ", -1));
    int end = opening - 1;
    int plainFrom = 0;
    for (int to = 1; to <= words.size(); to++) {
      end += words.get(to - 1).length() + 1;
      if (!isPlain(words.get(to - 1), pattern.kind())) {
        plainFrom = to;
      }
      int widest = Math.max(plainFrom, to - Math.min(MAX_WORDS, words.size() - 1));
      for (int from = to - 1; from >= widest; from--) {
        String value = String.join(" ", words.subList(from, to));
        if (!couldBeValue.test(value)) {
          break;
        }
        String before = text.substring(0, end - value.length());
        slots.add(new PatternSlot(pattern.kind(), pattern.flags(), before, text.substring(end)));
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

  private static int anchorLength(MatcherKey pattern, Predicate<String> has, String... anchors) {
    return pattern.kind() == StepPattern.Kind.REGEX
        ? Stream.of(anchors).filter(has).findFirst().orElse("").length()
        : 0;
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
