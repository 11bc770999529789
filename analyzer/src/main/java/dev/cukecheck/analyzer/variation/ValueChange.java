package dev.cukecheck.analyzer.variation;

import dev.cukecheck.analyzer.likeness.Difference;
import dev.cukecheck.analyzer.likeness.Vocabulary;
import dev.cukecheck.analyzer.likeness.Wording;
import dev.cukecheck.analyzer.suite.Code;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A literal as two handlers of one structure have it. Any two handlers that click something have
 * one structure; they are one step only if a parameter could supply what differs.
 */
record ValueChange(String left, String right) {
  private static final int MAX_STRAY_WORDS = 1;
  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  /** Whether the words that the patterns differ in account for all that the handlers differ in. */
  static boolean followsWording(
      Code.Lambda left, String leftWords, Code.Lambda right, String rightWords) {
    List<Code.Literal> lefts = Vocabulary.literals(left);
    List<Code.Literal> rights = Vocabulary.literals(right);
    var changes = new HashSet<ValueChange>();
    for (int i = 0; i < lefts.size(); i++) {
      if (!lefts.get(i).equals(rights.get(i))) {
        changes.add(new ValueChange(lefts.get(i).value(), rights.get(i).value()));
      }
    }
    boolean oneForOne =
        changes.size() == 1 && !leftWords.contains(" ") && !rightWords.contains(" ");
    return !changes.isEmpty()
        && changes.stream()
            .allMatch(
                change ->
                    change.spells(leftWords, rightWords) || (oneForOne && change.isOneWord()));
  }

  /** Whether each value holds its pattern's words, and little else differs. */
  private boolean spells(String leftWords, String rightWords) {
    return holds(left, leftWords)
        && holds(right, rightWords)
        && strays(left, right, leftWords) + strays(right, left, rightWords) <= MAX_STRAY_WORDS;
  }

  private boolean isOneWord() {
    var difference = Difference.between(words(left), words(right));
    return difference.left().size() <= 1 && difference.right().size() <= 1;
  }

  private static boolean holds(String value, String wording) {
    String letters = String.join("", Wording.words(value));
    return Wording.words(wording).stream().map(Wording::stem).allMatch(letters::contains);
  }

  private static long strays(String value, String otherValue, String wording) {
    Set<String> shared = new HashSet<>(words(otherValue));
    return words(value).stream()
        .filter(word -> !shared.contains(word) && !holds(wording, word))
        .count();
  }

  private static List<String> words(String value) {
    return Wording.words(CAMEL_HUMP.matcher(value).replaceAll(" "));
  }
}
