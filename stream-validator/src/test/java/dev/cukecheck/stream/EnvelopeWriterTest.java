package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.UndefinedParameterType;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnvelopeWriterTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 200, 5_001})
  void writesEachEnvelopeOnItsOwnLineAndInOrder(int count) {
    var out = new StringWriter();
    var writer = new EnvelopeWriter(out);
    var expected = new StringBuilder();
    for (int i = 0; i < count; i++) {
      writer.accept(Envelope.of(new UndefinedParameterType("a", "n" + i)));
      expected.append(
          "{\"undefinedParameterType\":{\"expression\":\"a\",\"name\":\"n" + i + "\"}}\n");
    }
    writer.finish();

    assertThat(out).hasToString(expected.toString());
  }
}
