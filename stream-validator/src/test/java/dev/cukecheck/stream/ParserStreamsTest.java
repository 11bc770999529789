package dev.cukecheck.stream;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.features.FeatureParser;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.GherkinDocument;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Streams with nothing but what a Gherkin parser writes. */
class ParserStreamsTest {
  private final Edit stream = Edit.of("minimal").cutAt("stepDefinition").remove("meta");

  @Test
  void needNoMetaAndNoRun() {
    stream.isClean();
    assertThat(stream.validate().notes()).singleElement().asString().contains("parser");
    stream.copy().remove("source", "pickle").isClean();
    stream.copy().remove("source", "gherkinDocument").isClean();
    stream
        .insertBefore("source", "{'parseError':{'source':{},'message':'no'}}")
        .cutAt("source")
        .isClean();
  }

  @Test
  void areStillChecked() {
    stream.copy().setText("pickle", "/name", "other").breaks("pickle-matches-document");
    stream.copy().set("pickle", "/astNodeIds", "['none']").breaks("reference-resolves");
    assertThat(stream.copy().unset("pickle", "/name").validate().valid()).isFalse();
    assertThat(Edit.validate(new StreamValidator().demanding("35.0.0"), stream.text()).valid())
        .isFalse();
  }

  @Test
  void stepTypesFollowFromKeywordsWhereTheyAreGiven() {
    String keywordType = "/feature/children/0/scenario/steps/0/keywordType";
    stream.copy().setText("pickle", "/steps/0/type", "Outcome").breaks("pickle-matches-document");
    stream
        .copy()
        .setText("gherkinDocument", keywordType, "Action")
        .breaks("document-matches-source");
    stream.copy().replace("Given ", "* ").breaks("document-matches-source");
    stream.copy().replace("Given ", "* ").replace("Context", "Unknown").isClean();
    stream.copy().unset("pickle", "/steps/0/type").isClean();
    stream
        .unset("gherkinDocument", keywordType)
        .setText("pickle", "/steps/0/type", "Unknown")
        .isClean();
  }

  @Test
  void noKeywordOfTodayIsTakenForAFormerOne() {
    var text = new StringBuilder();
    var ids = new AtomicInteger();
    for (GherkinDialect dialect : GherkinDialects.getDialects()) {
      String feature =
          "# language: %s\n%s: f\n%s: s\n%s"
              .formatted(
                  dialect.getLanguage(),
                  dialect.getFeatureKeywords().getFirst(),
                  dialect.getScenarioKeywords().getFirst(),
                  dialect.getStepKeywords().stream()
                      .map(keyword -> keyword + "x\n")
                      .collect(joining()));
      String uri = dialect.getLanguage() + ".feature";
      GherkinDocument document =
          FeatureParser.parse(uri, feature, "en", () -> "" + ids.incrementAndGet())
              .document()
              .orElseThrow();
      for (Map<String, ?> envelope :
          List.of(
              Map.of("source", FeatureParser.source(uri, feature)),
              Map.of("gherkinDocument", document))) {
        text.append(EnvelopeWriter.MAPPER.writeValueAsString(envelope)).append('\n');
      }
    }

    assertThat(Edit.validate(new StreamValidator(), text.toString()).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "nl, Functionaliteit, Rule, true",
    "af, Funksie, Regel, true",
    "nl, Functionaliteit, Wet, false"
  })
  void aKeywordThatADialectOnceHadIsAccepted(
      String language, String feature, String rule, boolean valid) {
    String text =
        """
      {'source':{'uri':'a','mediaType':'text/x.cucumber.gherkin+plain','data':'%2$s: f\\n%3$s: r\\n'}}
      {'gherkinDocument':{'uri':'a','comments':[],'feature':{'location':{'line':1},'tags':[],\
      'language':'%1$s','keyword':'%2$s','name':'f','description':'','children':[{'rule':{'id':'1',\
      'location':{'line':2},'tags':[],'keyword':'%3$s','name':'r','description':'','children':[]}}]}}}
      """
            .formatted(language, feature, rule)
            .replace('\'', '"');

    assertThat(Edit.validate(new StreamValidator(), text).valid()).isEqualTo(valid);
    for (String sourceLine : List.of(rule + ": other", "Regel: r".replace(rule, "Reel"))) {
      assertThat(
              Edit.validate(new StreamValidator(), text.replace(rule + ": r", sourceLine)).errors())
          .extracting(Finding::rule)
          .containsExactly("document-matches-source");
    }
  }
}
