package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Span;
import org.junit.jupiter.api.Test;

class SourceTextTest {
  private static final String LATIN = "# encoding: iso-8859-1\rGiven a café\r";

  @Test
  void anEditKeepsTheByteOrderMarkAndTheLineEnds() {
    SourceText source = SourceText.decode("\uFEFFa\r\nb\n".getBytes(UTF_8));

    assertThat(source.text()).isEqualTo("a\r\nb\n");
    assertThat(source.encode(source.text().replace('b', 'é')))
        .contains("\uFEFFa\r\né\n".getBytes(UTF_8));
  }

  @Test
  void anEditKeepsADeclaredEncoding() {
    SourceText source = SourceText.decodeGherkin(LATIN.getBytes(ISO_8859_1));

    assertThat(source.text()).isEqualTo(LATIN);
    assertThat(source.encode(LATIN + "à")).contains((LATIN + "à").getBytes(ISO_8859_1));
  }

  @Test
  void anEditThatWouldLoseACharacterOrAByteIsRefused() {
    assertThat(SourceText.decodeGherkin(LATIN.getBytes(ISO_8859_1)).encode(LATIN + "茶")).isEmpty();

    SourceText invalid = SourceText.decode("café".getBytes(ISO_8859_1));
    assertThat(invalid.encode(invalid.text() + "s")).isEmpty();
  }

  @Test
  void spansAndOffsetsCountCodePoints() {
    SourceText source = SourceText.of("a\r\n🥒b\rc");

    assertThat(source.span("f", 5, 8)).isEqualTo(new Span("f", 2, 2, 2, 5));
    assertThat(source.offset(2, 2)).isEqualTo(5);
  }

  @Test
  void inGherkinALoneCarriageReturnEndsALine() {
    assertThat(SourceText.decodeGherkin("a\rb\r\nc".getBytes(UTF_8)).offset(3, 1)).isEqualTo(5);
  }
}
