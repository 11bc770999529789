package dev.cukecheck.analyzer.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Measures of how close two patterns read. */
public final class Wording {
  /** Longer texts are scored by their common start and end, as the measures are quadratic. */
  private static final int MAX_ALIGNED_LENGTH = 2_000;

  /** English, then French, German, Spanish, Portuguese, Italian, Dutch and Russian. */
  private static final Set<String> NEGATIONS =
      Set.of(
          """
          not no never cannot cant without unable neither dont doesnt isnt shouldnt wont
          ne pas sans jamais aucun aucune nicht kein keine keinen ohne nunca sin não sem non senza
          niet geen zonder не нет без"""
              .split("\\s+"));

  private static final Set<String> ENABLING = Set.of("enable", "enables", "enabled", "enabling");
  private static final Set<String> DISABLING =
      Set.of("disable", "disables", "disabled", "disabling");
  private static final List<String> NEGATING_PREFIXES =
      List.of("in", "un", "non", "dis", "de", "il", "im", "ir");

  private static final Pattern HYPHENATED_PREFIX = Pattern.compile("(?i)\\b(un|dis|de)-");
  private static final List<String> ENDINGS = List.of("ing", "ed", "es", "e", "s");

  private Wording() {}

  /** The larger of the Jaro-Winkler and Levenshtein similarities, from 0 to 1. */
  public static double similarity(String left, String right) {
    int longer = Math.max(left.length(), right.length());
    if (left.equals(right)) {
      return 1;
    }
    if (longer > MAX_ALIGNED_LENGTH) {
      return (double) Difference.between(characters(left), characters(right)).unchanged() / longer;
    }
    double jaroWinkler = new JaroWinklerSimilarity().apply(left, right);
    // Only a distance below this bound could give the larger score, and a bound makes it cheap.
    int distance = new LevenshteinDistance((int) ((1 - jaroWinkler) * longer)).apply(left, right);
    return distance < 0 ? jaroWinkler : Math.max(jaroWinkler, 1 - (double) distance / longer);
  }

  /** Whether one text denies what the other says. */
  public static boolean opposes(String left, String right) {
    List<String> leftWords = words(spelledOut(left));
    List<String> rightWords = words(spelledOut(right));
    return holdsAny(leftWords, NEGATIONS) != holdsAny(rightWords, NEGATIONS)
        || undoes(leftWords, rightWords)
        || undoes(rightWords, leftWords);
  }

  private static String spelledOut(String text) {
    return HYPHENATED_PREFIX
        .matcher(text.replace("n't", " not").replace("n’t", " not"))
        .replaceAll("$1");
  }

  private static boolean undoes(List<String> words, List<String> others) {
    if (holdsAny(words, DISABLING) && holdsAny(others, ENABLING) && !holdsAny(words, ENABLING)) {
      return true;
    }
    for (String word : words) {
      for (String prefix : NEGATING_PREFIXES) {
        if (word.startsWith(prefix)
            && word.length() >= prefix.length() + 4
            && others.contains(word.substring(prefix.length()))
            && !others.contains(word)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean holdsAny(List<String> words, Set<String> sought) {
    return words.stream().anyMatch(sought::contains);
  }

  /** The runs of letters and digits, in lower case. */
  public static List<String> words(String text) {
    var words = new ArrayList<String>();
    String lower = text.toLowerCase(Locale.ROOT);
    int start = 0;
    for (int at = 0; at <= lower.length(); at++) {
      if (at == lower.length() || !isWordPart(lower.charAt(at))) {
        if (at > start) {
          words.add(lower.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }

  /** A lower-case word without its English ending: close, closes, closed and closing are one. */
  public static String stem(String word) {
    for (String ending : ENDINGS) {
      if (word.endsWith(ending) && word.length() >= ending.length() + 3) {
        return word.substring(0, word.length() - ending.length());
      }
    }
    return word;
  }

  private static boolean isWordPart(char c) {
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || type == Character.SURROGATE
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** The code points of a text, each as a string. */
  public static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }
}
