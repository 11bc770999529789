package dev.cukecheck.approval.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.approval.EditedStream;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.kit.FixtureSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class ConformanceReportsTest {
  private static final String MARKUP = "<script>|\033[2J";

  @TempDir Path folder;
  private Result result;

  @BeforeEach
  void writeReports() {
    Evidence evidence =
        Evidence.of(EditedStream.of("hooks-named").replace("A named", "<script>").judge()).first(1);
    result =
        new Result(
            "Mine " + MARKUP,
            FixtureSuite.KIT,
            "31.0.2",
            "35.0.0",
            List.of(
                new SampleResult(
                    "a",
                    Status.APPROVED,
                    "",
                    List.of(),
                    null,
                    Evidence.NONE,
                    SampleResult.Reference.NONE),
                new SampleResult(
                    "b",
                    Status.EXCLUDED,
                    MARKUP,
                    List.of(),
                    null,
                    Evidence.NONE,
                    SampleResult.Reference.NONE),
                new SampleResult(
                    "c", Status.FAILED, "", List.of(), null, evidence, SampleResult.Reference.NONE),
                new SampleResult(
                    "d",
                    Status.ERROR,
                    "",
                    List.of(),
                    new SampleError(SampleError.Kind.CRASH, "it died", MARKUP),
                    Evidence.NONE,
                    SampleResult.Reference.NONE)),
            List.of("stale " + MARKUP));
    ConformanceReports.write(
        List.of(
            result,
            new Result(
                "other",
                FixtureSuite.KIT,
                "30.0.0",
                "34.0.0",
                List.of(SampleResult.notRun("a")),
                List.of())),
        folder);
  }

  @Test
  void theResultFileHoldsEverything() {
    assertThat(Result.read(folder.resolve("mine-script-2j.json"))).isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "{}",
        "{\"title\": null, \"kit\": \"\", \"protocol\": \"\", \"samples\": [null], \"problems\": []}"
      })
  void anotherFileIsNoResult(String json) throws IOException {
    Path file = Files.writeString(folder.resolve("odd.json"), json);

    assertThatThrownBy(() -> Result.read(file)).hasMessageContaining("is not a result file");
  }

  @Test
  void usersTextStaysText() {
    assertThat(folder.resolve("index.html"))
        .content()
        .doesNotContain("<script", "\033")
        .contains("&lt;script&gt;");
    assertThat(folder.resolve("support.md"))
        .content()
        .contains("| b | excluded (\\<script\\>\\|")
        .contains("| not in its kit |");
    assertThat(TerminalMatrix.render(result, false))
        .doesNotContain("\033")
        .contains("and 1 more", "crash: it died");
  }

  @Test
  void eachLinkOfThePageOpensItsEvidence() throws IOException {
    String html = Files.readString(folder.resolve("index.html"));

    assertThat(
            Pattern.compile("class=\"status [^\"]*\" href=\"#([^\"]+)\"").matcher(html).results())
        .hasSize(3)
        .allMatch(link -> html.contains("id=\"" + link.group(1) + "\""));
    assertThat(html).contains("$.hook.name differs").doesNotContain("http:", "https:");
  }

  @Test
  void junitCountsEachKindOfOutcome() throws Exception {
    Element suites = xml("mine-script-2j.junit.xml");

    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suites::getAttribute))
        .containsExactly("5", "2", "1", "1");
  }

  @Test
  void theBadgeKeepsTheWholeDenominator() throws Exception {
    assertThat(xml("mine-script-2j.svg").getElementsByTagName("text").item(1).getTextContent())
        .isEqualTo("1/4");
  }

  @Test
  void equalTitlesGetDistinctFiles() {
    assertThat(ConformanceReports.fileStems(List.of("A 1.0", "a 1.0", "../..", "огурец")))
        .containsExactly("a-1.0", "a-1.0-2", "implementation", "implementation-2");
  }

  private Element xml(String file) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(folder.resolve(file).toFile())
        .getDocumentElement();
  }
}
