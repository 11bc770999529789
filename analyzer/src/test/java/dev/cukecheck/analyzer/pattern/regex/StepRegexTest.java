package dev.cukecheck.analyzer.pattern.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StepRegexTest {
  private static final List<String> CHARACTERS =
      List.of("a", "a", "b", "A", " ", "1", "é", "É", "-", ".");

  /** The index and the gaps trust the structure, so it must never rule out a real match. */
  @ParameterizedTest
  @EnumSource(RegexFlavor.class)
  void theStructureAllowsWhateverTheRealEngineMatches(RegexFlavor dialect) {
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
          dialect == RegexFlavor.JAVA
              ? random.pick(List.of("", "U"))
              : random.pick(List.of("", "i"));
      Optional<StepRegex> regex = compile(source, flags, dialect);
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

  @ParameterizedTest
  @EnumSource(names = {"RUBY", "JAVA"})
  void aPropertyThatIgnoresCaseIsNotRuledOut(RegexFlavor dialect) {
    StepRegex regex = StepRegex.compile("(?i)\\p{Lu}", "", dialect);

    assertThat(regex.engine().match("a")).isNotEmpty();
    assertThat(PossibleMatch.exists(regex.structure(), List.of("a"))).isTrue();
  }

  @Test
  void onlyJavaDemandsAWholeMatch() {
    assertThat(RegexFlavor.values())
        .filteredOn(
            dialect ->
                StepRegex.compile("I pay", "", dialect).engine().match("I pay cash").isEmpty())
        .containsExactly(RegexFlavor.JAVA);
  }

  @Test
  void catastrophicBacktrackingInJavaIsUndecided() {
    CompiledRegex regex = StepRegex.compile("(.*a){30}b", "", RegexFlavor.JAVA).engine();

    assertThatThrownBy(() -> regex.match("a".repeat(80))).isInstanceOf(UndecidedException.class);
  }

  @Test
  void countsThatLoopWithoutReadingAreUndecidedInJava() {
    assertThatThrownBy(
            () -> StepRegex.compile("((((){999}){999}){999}){999}x", "", RegexFlavor.JAVA))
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
    Regex regex = Holes.widen(source.replace("HOLE", Holes.MARK), "", RegexFlavor.RUBY);

    assertThat(PossibleMatch.exists(regex, List.of(possible))).isTrue();
    assertThat(PossibleMatch.exists(regex, List.of(impossible))).isFalse();
  }

  private static Optional<StepRegex> compile(String source, String flags, RegexFlavor dialect) {
    try {
      return Optional.of(StepRegex.compile(source, flags, dialect));
    } catch (InvalidRegexException e) {
      return Optional.empty();
    }
  }
}
