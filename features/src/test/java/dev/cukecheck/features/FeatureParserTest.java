package dev.cukecheck.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Pickle;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class FeatureParserTest {
  private static final String FRENCH =
      """
      # un commentaire
      @caisse
      Fonctionnalité: Caisse
        Contexte:
          Soit un panier
        @règle
        Règle: Remises
          Contexte:
            Et un bon
              | code | <n> |
          Plan du scénario: <n> pommes
            Quand je paie <n> pommes
              ```<type>
              reçu <n>
              ```
              | <n> |
            * c'est tout
            @gros
            Exemples:
              | n      | type |
              | 2      | text |
              | <type> | $1   |
          Scénario: vide
      """;

  static Supplier<String> counter() {
    var next = new AtomicInteger();
    return () -> String.valueOf(next.getAndIncrement());
  }

  private static ParsedFeature parse(String text, String language) {
    return FeatureParser.parse("a.feature", text, language, counter());
  }

  @Test
  void picklesAreThoseOfTheOfficialCompiler() {
    String text = "# language: fr\n" + FRENCH;
    List<Pickle> official =
        GherkinParser.builder()
            .idGenerator((GherkinParser.IdGenerator) counter()::get)
            .build()
            .parse("a.feature", text.getBytes(UTF_8))
            .flatMap(envelope -> envelope.getPickle().stream())
            .toList();

    assertThat(parse(text, "en").pickles()).hasSize(3).isEqualTo(official);
  }

  @Test
  void theDefaultLanguageMovesNoLine() {
    ParsedFeature byDefault = parse("\n" + FRENCH, "fr");

    assertThat(byDefault.errors()).isEmpty();
    assertThat(byDefault).isEqualTo(parse("# language: fr\n" + FRENCH, "en"));
  }

  @Test
  void aHeaderWinsOverTheDefaultLanguage() {
    ParsedFeature parsed = parse("# note\n\n #language:en\nFeature: a\nScenario: b\n", "fr");

    assertThat(parsed.pickles()).extracting(Pickle::getLanguage).containsExactly("en");
  }

  @Test
  void aFileOfCommentsIsEmptyInAnyLanguage() {
    assertThat(parse("# nothing yet\n\n", "fr").document().orElseThrow().getFeature()).isEmpty();
    assertThat(parse("", "fr").errors()).isEmpty();
  }

  @Test
  void byteOrderMarkAndCarriageReturnsChangeNothing() {
    assertThat(parse("\uFEFF" + FRENCH.replace("\n", "\r\n"), "fr")).isEqualTo(parse(FRENCH, "fr"));
  }

  @Test
  void anErrorNamesItsLineAndCause() {
    ParseError error =
        parse("Fonctionnalité: a\nScénario: b\nSoit c\noups\n", "fr").errors().getFirst();

    assertThat(error.getSource().getLocation().orElseThrow().getLine()).isEqualTo(4);
    assertThat(error.getMessage()).startsWith("expected a table row, ").endsWith("found 'oups'");
  }

  @Test
  void anErrorSpellsOutACharacterThatHasNoWidth() {
    assertThat(
            parse("Feature: a\nScenario: b\nGiven c\n\u200b\n", "en")
                .errors()
                .getFirst()
                .getMessage())
        .endsWith("found '<U+200B>'");
  }

  @Test
  void anErrorSpellsOutANoBreakSpace() {
    assertThat(
            parse("Feature: a\nScenario: b\nGiven c\nWhen\u00a0I go\n", "en")
                .errors()
                .getFirst()
                .getMessage())
        .endsWith("found 'When<U+00A0>I go'");
  }

  @Test
  void carriageReturnsAloneEndLinesToo() {
    assertThat(parse("Feature: a\rScenario: b\r", "en").pickles()).hasSize(1);
    assertThat(
            FeatureParser.parse("a.md", "# Feature: a\r## Scenario: b\r", "en", counter())
                .pickles())
        .hasSize(1);
  }

  @Test
  void anOpenDocStringIsAnError() {
    assertThat(parse("Feature: a\nScenario: b\nGiven c\n```\n", "en").errors())
        .extracting(ParseError::getMessage)
        .containsExactly("expected a doc string delimiter, but the file ends");
  }

  @Test
  void aKeywordOfAnotherLanguageSuggestsItsHeader() {
    assertThat(parse("Fonctionnalité: a\n", "en").errors().getFirst().getMessage())
        .endsWith("needs the header '# language: fr'");
  }

  @Test
  void anUnknownLanguageIsRefused() {
    assertThatThrownBy(() -> parse("Feature: a", "klingon"))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining("klingon");
  }
}
