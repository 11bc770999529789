package dev.cukecheck.analyzer.pattern.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StepRegexTest {
  private static final List<String> CHARACTERS =
      List.of("a", "a", "b", "A", " ", "1", "é", "É", "-", ".");

  /** The index and the gaps trust the structure, so it must never rule out a real match. */
  @ParameterizedTest
  @MethodSource("flavors")
  void theStructureAllowsWhateverTheRealEngineMatches(RegexFlavor flavor) {
    var atoms = new ArrayList<>(RandomRegexes.COMMON);
    atoms.addAll(
        List.of(
            "(?i)",
            "(?i:a)",
            "(?x) a",
            "(?>a)",
            "a++",
            "\\A",
            "\\z",
            "\\h",
            "\\Qa.\\E",
            "[a[b]]",
            "[a-z&&[^b]]",
            "[[:alpha:]]",
            "\\p{Alpha}",
            "\\1"));
    var random = new RandomRegexes(2, atoms);
    int matches = 0;
    for (int i = 0; i < 3_000; i++) {
      String source = random.regex();
      String flags =
          flavor.equals(RegexFlavor.JAVA)
              ? random.pick(List.of("", "U"))
              : random.pick(List.of("", "i"));
      Optional<StepRegex> regex = compile(source, flags, flavor);
      for (int j = 0; regex.isPresent() && j < 12; j++) {
        String text = random.text(CHARACTERS);
        if (!regex.get().engine().match(text).isEmpty()) {
          matches++;
          Regex structure = regex.get().structure();
          String description = "/" + source + "/" + flags + " on '" + text + "'";
          assertThat(RequiredLiterals.of(structure))
              .as(description)
              .allMatch(RequiredLiterals.fold(text)::contains);
          assertThat(PossibleMatch.exists(structure, List.of(text))).as(description).isTrue();
          assertThat(
                  PossibleMatch.exists(
                      structure, List.of(text.substring(0, text.length() / 2), "")))
              .as(description)
              .isTrue();
        }
      }
    }
    assertThat(matches).isGreaterThan(500);
  }

  @Test
  void aPropertyThatIgnoresCaseIsNotRuledOut() {
    for (RegexFlavor flavor : List.of(RegexFlavor.RUBY, RegexFlavor.JAVA)) {
      StepRegex regex = flavor.engine().compile("(?i)\\p{Lu}", "", Anchoring.ANYWHERE);

      assertThat(regex.engine().match("a")).isNotEmpty();
      assertThat(PossibleMatch.exists(regex.structure(), List.of("a"))).isTrue();
    }
  }

  static List<RegexFlavor> flavors() {
    return List.of(RegexFlavor.JAVASCRIPT, RegexFlavor.RUBY, RegexFlavor.JAVA);
  }

  @ParameterizedTest
  @MethodSource("flavors")
  void anchoringHoldsForEveryAlternative(RegexFlavor flavor) {
    assertThat(matched(flavor, Anchoring.ANYWHERE)).containsExactly("pay", "pay cash", "I pay");
    assertThat(matched(flavor, Anchoring.START)).containsExactly("pay", "pay cash");
    assertThat(matched(flavor, Anchoring.WHOLE)).containsExactly("pay");
  }

  private static List<String> matched(RegexFlavor flavor, Anchoring anchoring) {
    CompiledRegex regex = flavor.engine().compile("owe|pay|lend", "", anchoring).engine();
    return Stream.of("pay", "pay cash", "I pay")
        .filter(text -> !regex.match(text).isEmpty())
        .toList();
  }

  @Test
  void catastrophicBacktrackingInJavaIsUndecided() {
    CompiledRegex regex =
        RegexFlavor.JAVA.engine().compile("(.*a){30}b", "", Anchoring.WHOLE).engine();

    assertThatThrownBy(() -> regex.match("a".repeat(80))).isInstanceOf(UndecidedException.class);
  }

  @Test
  void countsThatLoopWithoutReadingAreUndecidedInJava() {
    assertThatThrownBy(
            () ->
                RegexFlavor.JAVA
                    .engine()
                    .compile("((((){999}){999}){999}){999}x", "", Anchoring.WHOLE))
        .isInstanceOf(UndecidedException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ^I open (HOLE)$;          I open the door;  I close the door
      ^I have \\d{HOLE} cards$; I have 123 cards; I have no cards
      ^row [^HOLE]$;            row x;            row xy
      ^I see (?!HOLE)\\w+$;     I see land;       I saw land
      """)
  void aHoleWidensOnlyItsOwnPlace(String source, String possible, String impossible) {
    Regex regex =
        PartialRegex.widen(
            source.replace("HOLE", PartialRegex.HOLE), "", RegexFlavor.RUBY, Anchoring.ANYWHERE);

    assertThat(PossibleMatch.exists(regex, List.of(possible))).isTrue();
    assertThat(PossibleMatch.exists(regex, List.of(impossible))).isFalse();
  }

  private static Optional<StepRegex> compile(String source, String flags, RegexFlavor flavor) {
    try {
      return Optional.of(flavor.engine().compile(source, flags, Anchoring.ANYWHERE));
    } catch (InvalidRegexException e) {
      return Optional.empty();
    }
  }
}
