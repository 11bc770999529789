package dev.cukecheck.approval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.stream.StreamValidator;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Streams of more than one block of lines, and more than one batch of messages. */
class LongStreamsTest {
  private static final int FILES = 2_500;
  private static final String SOURCE =
      "{\"source\":{\"uri\":\"%d.feature\",\"data\":\"%s\",\"mediaType\":\"text/x.cucumber.gherkin+plain\"}}\n";

  private static RecordedStream recorded(String text) {
    return RecordedStream.of("stream", text.getBytes(UTF_8), new StreamValidator());
  }

  @Test
  void differencesComeInTheExpectedOrderHoweverTheActualStreamIsOrdered() {
    String expected =
        IntStream.range(0, FILES).mapToObj(i -> SOURCE.formatted(i, "#")).collect(joining());
    String actual =
        IntStream.range(0, FILES)
            .map(i -> FILES - 1 - i)
            .mapToObj(i -> SOURCE.formatted(i, i % 1_200 == 0 ? "# other" : "#"))
            .collect(joining());

    List<StreamDifference> differences =
        new Approval(recorded(expected), false)
            .judge(recorded(actual), ComparisonPolicy.DEFAULT)
            .differences();

    assertThat(differences)
        .extracting(each -> each.path() + " " + each.expected().line() + " " + each.actual().line())
        .containsExactly(
            "$.source.data 1 2500", "$.source.data 1201 1300", "$.source.data 2401 100");
  }

  @Test
  void aLargeBodyIsBothValidatedAndCompared() {
    var stream = EditedStream.of("attachments");
    stream
        .all("attachment")
        .getFirst()
        .put("contentEncoding", "BASE64")
        .put("body", "QUJD".repeat(50_000));
    var approval = new Approval(stream.recorded(), false);
    stream.all("attachment").getFirst().put("body", "QUJD".repeat(50_000) + "!");

    ApprovalVerdict verdict = approval.judge(stream.recorded(), ComparisonPolicy.DEFAULT);

    assertThat(verdict.violations()).extracting(Finding::rule).containsExactly("attachment-base64");
    assertThat(verdict.differences())
        .extracting(StreamDifference::path)
        .containsExactly("$.attachment.body");
  }

  @Test
  void aLongLogStaysInvalidWhateverErrataCorrect() {
    RecordedStream log = recorded("y\n".repeat(10_001));

    assertThat(log.corrected(List.of(Erratum.values())).validation().findings())
        .extracting(Finding::rule)
        .containsExactly("line-is-json");
  }

  @Test
  void aPipePastTheLimitIsRefusedBeforeItsLinesAreParsed() {
    byte[] megabyte = "y\n".repeat(1 << 19).getBytes(UTF_8);
    List<InputStream> pieces =
        Stream.<InputStream>generate(() -> new ByteArrayInputStream(megabyte))
            .limit(RecordedStream.LARGEST_MEGABYTES + 1)
            .toList();
    var pipe = new SequenceInputStream(Collections.enumeration(pieces));

    assertThatThrownBy(() -> RecordedStream.read("pipe", pipe, new StreamValidator()))
        .hasMessage("pipe is over 128 MB, the most that can be compared");
  }
}
