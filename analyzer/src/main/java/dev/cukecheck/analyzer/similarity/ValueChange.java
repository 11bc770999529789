package dev.cukecheck.analyzer.similarity;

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
  private static final int MIN_PART_LENGTH = 3;
  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  /** The different changes between two handlers of one structure. */
  static Set<ValueChange> between(Code.Lambda left, Code.Lambda right) {
    List<Code.Literal> lefts = HandlerTerms.literals(left);
    List<Code.Literal> rights = HandlerTerms.literals(right);
    var changes = new HashSet<ValueChange>();
    for (int i = 0; i < lefts.size(); i++) {
      if (!lefts.get(i).equals(rights.get(i))) {
        changes.add(new ValueChange(lefts.get(i).value(), rights.get(i).value()));
      }
    }
    return changes;
  }

  /**
   * Whether the words that the patterns differ in could supply the changes: they spell them, or
   * stand for a few that a small table would hold, as a role does for its password.
   */
  static boolean followWording(Set<ValueChange> changes, String leftWords, String rightWords) {
    List<ValueChange> lookedUp =
        changes.stream().filter(change -> !change.spells(leftWords, rightWords)).toList();
    if (lookedUp.size() < changes.size() && lookedUp.size() <= 1) {
      return true;
    }
    boolean oneForOne = meant(leftWords).size() == 1 && meant(rightWords).size() == 1;
    return lookedUp.size() <= (oneForOne ? 2 : 1)
        && lookedUp.stream().allMatch(ValueChange::isOneWord);
  }

  /** Whether each value holds its pattern's words, and little else differs. */
  boolean spells(String leftWords, String rightWords) {
    return holds(left, meant(leftWords))
        && holds(right, meant(rightWords))
        && strays(left, right, leftWords) + strays(right, left, rightWords) <= MAX_STRAY_WORDS;
  }

  private boolean isOneWord() {
    var difference = Difference.between(words(left), words(right));
    return difference.left().size() <= 1 && difference.right().size() <= 1;
  }

  /** The words without their articles, unless they are nothing else. */
  private static List<String> meant(String wording) {
    List<String> keyWords = WordingIndex.keyWords(wording);
    return keyWords.isEmpty() ? Wording.words(wording) : keyWords;
  }

  private static boolean holds(String value, List<String> wording) {
    String letters = String.join("", Wording.words(value));
    return wording.stream().map(Wording::stem).allMatch(letters::contains);
  }

  private static long strays(String value, String otherValue, String wording) {
    Set<String> shared = new HashSet<>(words(otherValue));
    List<String> own = words(wording);
    return words(value).stream()
        .filter(word -> !shared.contains(word) && !own.contains(word))
        .filter(word -> word.length() < MIN_PART_LENGTH || !holds(wording, List.of(word)))
        .count();
  }

  private static List<String> words(String value) {
    return Wording.words(CAMEL_HUMP.matcher(value).replaceAll(" "));
  }
}
