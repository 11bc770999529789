package dev.cukecheck.analyzer.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Measures of how close two patterns read. */
final class Wording {
  /** Longer texts are scored by their common start and end, as the measures are quadratic. */
  private static final int MAX_ALIGNED_LENGTH = 2_000;

  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  private Wording() {}

  /** The larger of the Jaro-Winkler and Levenshtein similarities, from 0 to 1. */
  static double similarity(String left, String right) {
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

  /** The runs of letters and digits, in lower case. */
  static List<String> words(String text) {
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

  /** A text without case, spaces or punctuation: {@code sign in} is {@code /sign-in}. */
  static String letters(String text) {
    return String.join("", words(text));
  }

  /** With a space at each hump of a name such as {@code serverError}. */
  static String withNamesSplit(String text) {
    return CAMEL_HUMP.matcher(text).replaceAll(" ");
  }

  private static boolean isWordPart(char c) {
    if (c < 128) {
      return CharUtils.isAsciiAlphanumeric(c);
    }
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || type == Character.SURROGATE
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** The code points of a text, each as a string. */
  static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }
}
