package dev.cukecheck.diagnostics.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.render.JUnitXml.Case;
import dev.cukecheck.diagnostics.render.JUnitXml.Outcome;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MachineFormatsTest {
  private static Finding finding(String path, String message) {
    return Finding.of("rule", Severity.ERROR, message, new Label(new Span(path, 2, 3, 2, 9), ""));
  }

  @Test
  void jsonKeepsTheOrderOfItsMembers() {
    var value = Json.object().put("z", null).put("a", List.of(1, "x")).put("none", List.of());

    assertThat(Json.compact(value)).isEqualTo("{\"z\":null,\"a\":[1,\"x\"],\"none\":[]}");
    assertThat(Json.pretty(value))
        .isEqualTo(
            """
            {
              "z": null,
              "a": [
                1,
                "x"
              ],
              "none": []
            }
            """);
  }

  @Test
  void anAnnotationIsOneCommandWhateverItsTextHolds() {
    assertThat(
            GitHubAnnotations.of(
                "error", finding("a,b:c.js", "100%0A\n::stop").withHelp("Fix it.")))
        .isEqualTo(
            "::error file=a%2Cb%3Ac.js,line=2,col=3,endColumn=9,title=rule"
                + "::100%250A\\n::stop%0AFix it.");
  }

  @Test
  void junitIsWellFormedAndCountsEachOutcome() throws Exception {
    List<Case> cases =
        List.of(
            Case.of(finding("a.js", "]]> <b a=\"1\"> & \0 \ud800 \uffff"), SourceLines.NONE),
            Case.of(finding("a.js", "mild").withSeverity(Severity.WARNING), SourceLines.NONE),
            new Case("gap", Outcome.SKIPPED, "unknown", ""));
    String xml = JUnitXml.render("run", List.of(new JUnitXml.Suite("suite", cases)));

    Element top =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)))
            .getDocumentElement();

    assertThat(List.of("tests", "failures", "errors", "skipped"))
        .map(top::getAttribute)
        .containsExactly("3", "1", "0", "1");
    assertThat(((Element) top.getElementsByTagName("failure").item(0)).getAttribute("message"))
        .isEqualTo("]]> <b a=\"1\"> & \\u0000 \\ud800 \\uffff");
  }

  @Test
  void sarifEncodesPathsAndMakesNoLinksOfText() {
    String log = new Sarif("test/").add(finding("é #1/a:b.js", "[a](b)")).failure("broke").render();
    JsonNode run = JsonMapper.shared().readTree(log).at("/runs/0");

    assertThat(run.at("/results/0/locations/0/physicalLocation/artifactLocation/uri").asString())
        .isEqualTo("%C3%A9%20%231/a%3Ab.js");
    assertThat(run.at("/results/0/message/text").asString()).isEqualTo("\\[a\\](b)");
    assertThat(run.at("/invocations/0/executionSuccessful").booleanValue()).isFalse();
  }

  @Test
  void sarifDoublesBracesAndLinksRelatedPlacesFromTheMessage() {
    Finding finding = finding("a.js", "{int} [x").withRelated(Span.ofLine("[b].js", 7), "{0}");
    JsonNode result =
        JsonMapper.shared()
            .readTree(new Sarif("test/").add(finding).render())
            .at("/runs/0/results/0");

    assertThat(result.at("/message/text").asString())
        .isEqualTo("{{int}} \\[x. See [\\[b\\].js:7](1).");
    assertThat(result.at("/relatedLocations/0/id").intValue()).isEqualTo(1);
    assertThat(result.at("/relatedLocations/0/message/text").asString()).isEqualTo("{{0}}");
  }

  @Test
  void markdownStaysTextInATableCell() {
    assertThat(Escape.markdown("a|b <i> [x](y) `z`\n# h"))
        .isEqualTo("a\\|b \\<i\\> \\[x\\](y) \\`z\\`\\\\n\\# h");
  }

  @Test
  void jsonCannotSteerATerminalOrAJobsLog() {
    assertThat(Json.compact("\"é\\" + (char) 0x9b + "2J ##[error]\n"))
        .isEqualTo("\"\\\"é\\\\\\u009b2J \\u0023#[error]\\n\"");
  }
}
