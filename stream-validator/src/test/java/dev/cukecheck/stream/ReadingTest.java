package dev.cukecheck.stream;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadingTest {
  private static final String LARGE_BODY = "QUJD".repeat(200_000);

  private final Edit stream = Edit.of("global-hooks-attachments");

  private static Validation validate(String text) {
    return Edit.validate(new StreamValidator(), text);
  }

  @Test
  void aByteOrderMarkCarriageReturnsAndBlankLinesChangeNothing() {
    assertThat(validate("\uFEFF" + stream.text().replace("\n", "\r\n \r\n").strip()).findings())
        .isEmpty();
  }

  @Test
  void anotherEncodingIsNamed() {
    var in = new ByteArrayInputStream(stream.text().getBytes(UTF_16));

    assertThat(new StreamValidator().validate("a", in).findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("not UTF-8");
  }

  @Test
  void anEmptyStreamIsInvalid() {
    assertThat(validate("\n").errors())
        .extracting(Finding::message)
        .containsExactly("the stream is empty");
  }

  @Test
  void indentedJsonIsOneFault() {
    assertThat(validate("{\n  \"meta\": {\n  }\n}\n").findings())
        .extracting(Finding::rule)
        .containsExactly("line-is-json");
  }

  @Test
  void anEnvelopeNeitherSpansLinesNorSharesOne() {
    stream
        .copy()
        .replace("{\"testRunFinished\":", "{\"testRunFinished\":\n")
        .breaks("line-is-json");
    assertThat(
            validate(stream.text().replace("\n{\"testRunFinished", "{\"testRunFinished"))
                .findings())
        .extracting(Finding::rule)
        .containsExactly("line-is-json");
  }

  @Test
  void linesKeepTheirNumbersAndOrderAcrossBlocks() {
    var text = new StringBuilder();
    for (int line = 1; line <= 30_000; line++) {
      String body = line % 9_000 == 0 ? LARGE_BODY : "x".repeat(line % 50);
      text.append(
              line % 7 == 0
                  ? ""
                  : "{\"attachment\":{\"body\":\"%s\",\"line\":%d}}".formatted(body, line))
          .append('\n');
    }

    List<Envelope> envelopes =
        Envelopes.readAll("a", new ByteArrayInputStream(text.toString().getBytes(UTF_8)));

    assertThat(envelopes)
        .hasSize(30_000 - 30_000 / 7)
        .allMatch(envelope -> envelope.message().path("line").asInt() == envelope.line());
    assertThat(envelopes)
        .filteredOn(envelope -> envelope.message().path("body").asString().equals(LARGE_BODY))
        .hasSize(3);
  }

  @Test
  void aLargeBodyIsCheckedToItsEnd() {
    stream.setText("attachment", "/contentEncoding", "BASE64");

    stream.setText("attachment", "/body", LARGE_BODY).isClean();
    stream.setText("attachment", "/body", LARGE_BODY + "!").breaks("attachment-base64");
  }

  @Test
  void aLongLineMayBeCutOffOrHaveMoreOnIt() {
    stream.setText("attachment", "/body", LARGE_BODY);

    assertThat(
            validate(stream.text().substring(0, LARGE_BODY.length()))
                .findings()
                .getFirst()
                .message())
        .startsWith("the last line is cut off");
    stream.replace("\"nanos\":2000000}}}", "\"nanos\":2000000}}} {}").breaks("line-is-json");
  }

  @Test
  void deepNestingIsRefusedByLine() {
    stream.insertBefore("source", "[".repeat(5_000));

    assertThatThrownBy(stream::validate)
        .isInstanceOf(CannotCheckException.class)
        .hasMessage("test.ndjson:2: the JSON is nested more than 200 deep");
  }

  @Test
  void thePlainReaderStopsAtALineThatIsNotJson() {
    assertThatThrownBy(
            () -> Envelopes.readAll("a", new ByteArrayInputStream("{}\noops\n".getBytes(UTF_8))))
        .hasMessage("a:2: the line is not a JSON object: it reads `oops`");
  }
}
