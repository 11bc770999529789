package dev.cukecheck.analyzer.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexiconTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          I see the cart        | I do not see the cart         | true
          I see the cart        | I don't see the cart          | true
          I enable sync         | I am disabling sync           | true
          the form is valid     | the form is invalid           | true
          je vois le panier     | je ne vois pas le panier      | true
          I cannot pay          | I can never pay               | false
          I see the put request | I see the input request       | false
          a valid or invalid id | a valid or invalid name       | false
          I see a note          | I see a notice                | false
          """)
  void oppositesAreToldApart(String left, String right, boolean opposed) {
    var lexicon = new Lexicon(Stream.of("fr"));
    assertThat(lexicon.opposes(left, right)).isEqualTo(opposed);
    assertThat(lexicon.opposes(right, left)).isEqualTo(opposed);
  }

  @Test
  void aLanguageBringsItsWordsOnlyToItsOwnSuites() {
    assertThat(new Lexicon(Stream.of("de")).keyWords("die Lampe")).containsExactly("lampe");
    assertThat(new Lexicon(Stream.of("en", "tlh")).keyWords("roll the die"))
        .containsExactly("roll", "die");
    assertThat(new Lexicon(Stream.of("ru")).opposes("я вижу счёт", "я не вижу счёт")).isTrue();
  }
}
