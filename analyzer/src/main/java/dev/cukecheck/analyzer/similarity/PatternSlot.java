package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A pattern with one short stretch of plain words cut out: the place where a value could go. */
record PatternSlot(StepPattern.Kind kind, String flags, String before, String after) {
  private static final Set<String> SUBJECTS =
      Set.of("i", "we", "you", "he", "she", "they", "user", "the user");
  private static final Pattern ESCAPED_SIGN = Pattern.compile("\\\\\\p{Punct}");
  private static final int MAX_WORDS = 3;
  private static final int MAX_PATTERN_LENGTH = 1_000;

  /** Every frame of the pattern that keeps some of its words. */
  static List<PatternSlot> allOf(MatcherKey pattern) {
    var frames = new ArrayList<PatternSlot>();
    if (pattern.text().length() > MAX_PATTERN_LENGTH) {
      return frames;
    }
    List<String> words = words(pattern);
    int plainFrom = 0;
    for (int to = 1; to <= words.size(); to++) {
      if (!isPlain(words.get(to - 1), pattern.kind())) {
        plainFrom = to;
      }
      int widest = Math.max(plainFrom, to - Math.min(MAX_WORDS, words.size() - 1));
      for (int from = to - 1; from >= widest; from--) {
        frames.add(around(pattern, words, from, to));
      }
    }
    return frames;
  }

  /**
   * The narrowest frame of both, if they differ in one stretch of words. Where one has no words
   * there, the value takes in a neighbour: {@code dashboard}, {@code admin dashboard}.
   */
  static Optional<PatternSlot> between(MatcherKey left, MatcherKey right) {
    List<String> words = words(left);
    var difference = Difference.between(words, words(right));
    int from = difference.prefix().size();
    int to = from + difference.left().size();
    if (difference.left().isEmpty() || difference.right().isEmpty()) {
      if (to < words.size() && isPlain(words.get(to), left.kind())) {
        to++;
      } else {
        from--;
      }
    }
    return from >= 0 && Collections.disjoint(difference.left(), difference.right())
        ? Optional.of(around(left, words, from, to)).filter(frame -> frame.fits(right))
        : Optional.empty();
  }

  /** The words with which a pattern of this frame fills it. */
  String valueIn(MatcherKey pattern) {
    return pattern.text().substring(before.length(), pattern.text().length() - after.length());
  }

  /** Whether the place follows the subject. */
  boolean holdsTheVerb() {
    return SUBJECTS.contains(String.join(" ", Wording.words(before)));
  }

  StepPattern filledWith(String parameter) {
    return new StepPattern(kind, PartialText.of(before + parameter + after), flags);
  }

  private boolean fits(MatcherKey pattern) {
    String text = pattern.text();
    return text.length() > before.length() + after.length()
        && text.startsWith(before)
        && text.endsWith(after);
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
          case LITERAL -> "";
        };
    String bare = word.contains("\\") ? ESCAPED_SIGN.matcher(word).replaceAll("") : word;
    return !word.isEmpty() && bare.chars().allMatch(c -> syntax.indexOf(c) < 0);
  }
}
