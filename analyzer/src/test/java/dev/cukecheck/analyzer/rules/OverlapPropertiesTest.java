package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random regexes over a small alphabet, judged by the JDK's engine on every short text. */
class OverlapPropertiesTest {
  private static final int PATTERNS = 70;
  private static final List<String> ATOMS =
      List.of("a", "b", "a", "b", " ", " ", "[ab]", "[^a]", ".", "\\w");
  private static final List<String> QUANTIFIERS = List.of("", "", "", "", "?", "*", "+", "{2}");
  private static final List<String> TEXTS = texts();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void overlapsAndRelationsAgreeWithBruteForce(int seed) {
    var random = new Random(seed);
    List<String> regexes =
        Stream.generate(
                () ->
                    (random.nextInt(6) > 0 ? "^" : "")
                        + sequence(random, 1)
                        + (random.nextInt(6) > 0 ? "$" : ""))
            .filter(regex -> regex.equals(regex.strip()) && !regex.contains("  "))
            .distinct()
            .limit(PATTERNS)
            .toList();
    List<BitSet> accepted = regexes.stream().map(OverlapPropertiesTest::accepted).toList();
    Map<List<Integer>, Finding> found = overlaps(regexes, true);

    for (int i = 0; i < PATTERNS; i++) {
      for (int j = i + 1; j < PATTERNS; j++) {
        Finding finding = found.get(List.of(i, j));
        String pair = "/" + regexes.get(i) + "/ and /" + regexes.get(j) + "/";
        if (finding == null) {
          assertThat(accepted.get(i).intersects(accepted.get(j))).as(pair).isFalse();
          continue;
        }
        String witness = (String) finding.properties().get("witness");
        assertThat(witness)
            .as(pair)
            .containsPattern(regexes.get(i))
            .containsPattern(regexes.get(j))
            .isEqualTo(witness.strip());
        String relation = (String) finding.properties().get("relation");
        if (relation.equals("equivalent") || relation.equals("first-covers-second")) {
          assertThat(accepted.get(j).stream().allMatch(accepted.get(i)::get)).as(pair).isTrue();
        }
        if (relation.equals("equivalent") || relation.equals("second-covers-first")) {
          assertThat(accepted.get(i).stream().allMatch(accepted.get(j)::get)).as(pair).isTrue();
        }
      }
    }
    assertThat(found.size()).isBetween(PATTERNS, PATTERNS * (PATTERNS - 1) / 2 - PATTERNS);
  }

  /** No wildcard can take a space or be empty, so a contrived text has a word of each pattern. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theIndexOfWordsLosesNoOverlap(int seed) {
    var random = new Random(seed);
    List<String> words =
        List.of(
            "a", "b", "ab", "ba", "A", "(a|b)", "(a|b a)", "[ab]+", "a[bc]", "[bc]+a", "ab?",
            "c?[ab]", "\\w+");
    List<String> regexes =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(3), 0, words.size())
                        .mapToObj(words::get)
                        .collect(joining(" ", "^", "$")))
            .distinct()
            .limit(PATTERNS)
            .toList();
    Map<List<Integer>, Finding> lost = overlaps(regexes, true);
    Set<List<Integer>> ordinary = overlaps(regexes, false).keySet();
    assertThat(ordinary).hasSizeGreaterThan(PATTERNS).isSubsetOf(lost.keySet());
    lost.keySet().removeAll(ordinary);
    lost.forEach(
        (pair, finding) -> {
          String witness = (String) finding.properties().get("witness");
          List<String> used = List.of(witness.toLowerCase(Locale.ROOT).split(" "));
          List<String> first = fixedWords(regexes.get(pair.getFirst()));
          List<String> second = fixedWords(regexes.get(pair.getLast()));
          assertThat(used)
              .as(finding.message())
              .anyMatch(word -> first.contains(word) && !second.contains(word))
              .anyMatch(word -> second.contains(word) && !first.contains(word));
        });
  }

  private static List<String> fixedWords(String regex) {
    return List.of(regex.toLowerCase(Locale.ROOT).replace("ab?", "a ab").split("[ ^$(|)]"));
  }

  private static Map<List<Integer>, Finding> overlaps(List<String> regexes, boolean all) {
    Analysis analysis =
        new TestSuite()
            .file(
                "steps.js",
                regexes.stream().map("Given(/%s/, run);\n"::formatted).collect(joining()))
            .settings(settings -> settings.allOverlaps(all))
            .analyze();
    assertThat(analysis.gaps()).isEmpty();
    var found = new HashMap<List<Integer>, Finding>();
    for (Fault fault : analysis.faults()) {
      if (fault.finding().rule().equals("overlapping-matcher")) {
        found.put(
            fault.definitions().stream().map(definition -> definition.span().line() - 1).toList(),
            fault.finding());
      }
    }
    return found;
  }

  private static String sequence(Random random, int depth) {
    var regex = new StringBuilder();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      boolean group = depth > 0 && random.nextInt(4) == 0;
      regex
          .append(
              group
                  ? "(" + sequence(random, depth - 1) + "|" + sequence(random, depth - 1) + ")"
                  : ATOMS.get(random.nextInt(ATOMS.size())))
          .append(QUANTIFIERS.get(random.nextInt(QUANTIFIERS.size())));
    }
    return regex.toString();
  }

  private static BitSet accepted(String regex) {
    Predicate<String> matches = Pattern.compile(regex).asPredicate();
    var accepted = new BitSet();
    IntStream.range(0, TEXTS.size()).filter(i -> matches.test(TEXTS.get(i))).forEach(accepted::set);
    return accepted;
  }

  private static List<String> texts() {
    var texts = new ArrayList<>(List.of(""));
    for (int i = 0; texts.get(i).length() < 6; i++) {
      for (String letter : List.of("a", "b", " ", "-")) {
        texts.add(texts.get(i) + letter);
      }
    }
    return texts.stream().filter(text -> !text.isEmpty() && text.equals(text.strip())).toList();
  }
}
