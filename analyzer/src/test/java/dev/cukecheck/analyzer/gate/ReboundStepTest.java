package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReboundStepTest {
  private static final TestProject.Option FROM_HEAD = fromRef("HEAD");
  private static final String CARD = "Given('I pay by card', function () { till.pay('card'); });";
  private static final String REFUND =
      "Given('I pay by {word}', function (how) { bank.refund(how); });";

  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", CARD).feature("a", "I pay by card").commit();
  }

  private List<String> rebound() {
    return project.findings(FROM_HEAD).stream().filter(one -> one.startsWith("rebound")).toList();
  }

  @Test
  void anotherDefinitionTakesThePlaceOfADeletedOne() {
    project.source("a.js", REFUND);

    assertThat(project.analyze(FROM_HEAD).out())
        .contains("warning[rebound-step]: `I pay by card` now runs a different definition")
        .contains("ran `I pay by card`, then at features/a.js:2", "bank.refund");
    assertThat(project.findings(FROM_HEAD, set("rules", Map.of("rebound-step", "off")))).isEmpty();
  }

  @Test
  void anOldDefinitionIsWidenedToTakeTheStep() {
    project.source("b.js", "Given('I pay by cash', function () { till.pay('cash'); log(); });");
    project.commit().source("a.js");
    project.source(
        "b.js", "Given('I pay by cash/card', function () { till.pay('cash'); log(); });");

    assertThat(rebound()).containsExactly("rebound-step a.feature:3");
  }

  @Test
  void theOldDefinitionLivesOnUnderOtherWords() {
    project.source(
        "a.js",
        CARD.replace("by card", "with plastic"),
        "Given('I pay by {word}', function (how) { till.pay(how); });");

    assertThat(rebound()).containsExactly("rebound-step a.feature:3");
  }

  @Test
  void aRenamedFeatureIsFollowed() {
    project.git("mv", "features/a.feature", "features/b.feature");
    project.source("a.js", REFUND);

    assertThat(rebound()).containsExactly("rebound-step b.feature:3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CARD,
        "Given('I pay by card', function () { entirely.other(); });",
        "Given(/^I pay by card(?: again)?$/, function () { entirely.other(); });",
        "Given(/^I pay (?:by|with) card$/, function () {\n till.pay(\"card\") });",
        "Given('I pay by {word}', function (how) { till.pay(how); });"
      })
  void movingEditingOrRewordingIsNoRebinding(String definition) {
    project.source("a.js").source("moved/b.js", definition);

    assertThat(project.findings(FROM_HEAD)).isEmpty();
  }

  @Test
  void aChangedStepOrANewFeatureWasNeverBound() {
    project.source("a.js", REFUND).feature("a", "I pay by cash").feature("b", "I pay by card");

    assertThat(rebound()).isEmpty();
  }

  @Test
  void aStepThatWasAmbiguousRanNothing() {
    project.source("b.js", REFUND).commit().source("a.js");

    assertThat(rebound()).isEmpty();
  }

  @Test
  void aCommentAcceptsIt() {
    project.source("a.js", "// cukecheck:ignore rebound-step -- refunds come first now", REFUND);

    assertThat(project.findings(FROM_HEAD)).isEmpty();
    assertThat(project.findings()).isEmpty();
  }
}
