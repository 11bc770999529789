package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes regex sources, valid or not, and texts over the same few characters. */
final class RandomRegexes {
  static final List<String> COMMON =
      List.of(
          "a", "b", "A", "ab", " ", "1", "é", "-", ".", "^", "$", "\\d", "\\D", "\\w", "\\W", "\\s",
          "\\S", "\\b", "\\B", "\\.", "\\-", "\\/", "[ab]", "[^a]", "[a-z]", "[^\\W1]", "[\\d-]",
          "[é-ü]", "\\u0061", "\\t");
  static final List<String> JAVASCRIPT_ONLY =
      List.of(
          "\\1",
          "\\2",
          "\\k<n>",
          "\\0",
          "\\12",
          "\\8",
          "\\x61",
          "\\xZ",
          "\\cJ",
          "\\c",
          "\\u{61}",
          "\\p{L}",
          "\\P{Lu}",
          "\\p{Script=Greek}",
          "😀",
          "[😀a]",
          "\\ud83d\\ude00",
          "[]",
          "[^]",
          "[\\w-a]",
          "[b-a]",
          "[\\b]",
          "{",
          "}",
          "]",
          "\\a",
          "ſ",
          "K",
          "ß",
          "σ",
          "s",
          "k",
          "\\n",
          "(",
          ")",
          "*");

  private static final List<String> QUANTIFIERS =
      List.of("*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{0,}", "{,2}", "{2,1}");
  private static final List<String> OPENINGS =
      List.of("(", "(", "(?:", "(?=", "(?!", "(?<=", "(?<!", "(?<n>");

  private final Random random;
  private final List<String> atoms;
  private boolean named;

  RandomRegexes(long seed, List<String> atoms) {
    this.random = new Random(seed);
    this.atoms = atoms;
  }

  String regex() {
    named = false;
    return choice(2);
  }

  String text(List<String> characters) {
    return IntStream.range(0, random.nextInt(7))
        .mapToObj(_ -> pick(characters))
        .collect(Collectors.joining());
  }

  String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private String choice(int depth) {
    return sequence(depth) + (random.nextInt(4) == 0 ? "|" + sequence(depth) : "");
  }

  private String sequence(int depth) {
    var source = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      source.append(
          depth > 0 && random.nextInt(3) == 0 ? opening() + choice(depth - 1) + ")" : pick(atoms));
      source.append(random.nextInt(4) == 0 ? pick(QUANTIFIERS) : "");
    }
    return source.toString();
  }

  /** One name at most: whether a name may repeat depends on the version of Node. */
  private String opening() {
    String opening = pick(OPENINGS);
    if (opening.equals("(?<n>")) {
      opening = named ? "(" : opening;
      named = true;
    }
    return opening;
  }
}
