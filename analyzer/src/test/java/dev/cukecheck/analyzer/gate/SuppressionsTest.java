package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionsTest {
  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  private TestProject configure(String entry) {
    return project.json(".cukecheck.json", "{'suppressions': [\n{'reason': 'r', " + entry + "}]}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// cukecheck:ignore unused-definition -- for later",
        "//cuke-dedup:ignore unused-definition--for later\r",
        "  /* cukecheck:ignore unused-definition -- for later */",
        "/**\n * cukecheck:ignore unused-definition -- for later\n */",
        "// cukecheck:ignore unused-definition -- for later\n// eslint-disable-next-line"
      })
  void aCommentCoversTheDefinitionBelowItAndNoOther(String comment) {
    project.source(
        "b.js", given("before", "one"), comment, given("kept", "two"), given("after", "x"));

    assertThat(project.lines())
        .filteredOn(line -> line.has("rule"))
        .map(line -> line.at("/suppression/reason").asString("active"))
        .containsExactly("active", "for later", "active");
  }

  @Test
  void commentsStackAndCoverFindingsThatInvolveTheDefinition() {
    project.source(
        "b.js",
        "// cukecheck:ignore duplicate-matcher -- two profiles",
        "// cukecheck:ignore ambiguous-step -- two profiles",
        given("I pay", "charge"));

    assertThat(project.findings()).isEmpty();
    assertThat(project.analyze().exit()).isZero();
  }

  @Test
  void gherkinTakesCommentsToo() {
    project.feature("b", "# cukecheck:ignore undefined-step -- by hand", "I look", "I listen");

    assertThat(project.findings()).containsExactly("undefined-step b.feature:5");
  }

  @Test
  void rubyTakesComments(@TempDir Path root) {
    TestProject ruby =
        new TestProject(root)
            .feature("a", "a")
            .file(
                "features/step_definitions/a.rb",
                """
                Given('a') { one }
                # cukecheck:ignore unused-definition -- for later
                Given('b') { two }
                Given('c') { three }
                """);

    assertThat(ruby.findings()).containsExactly("unused-definition step_definitions/a.rb:4");
  }

  @Test
  void javaTakesCommentsAboveOtherAnnotations(@TempDir Path root) {
    TestProject java =
        new TestProject(root)
            .file("src/test/resources/a.feature", "Feature: F\n Scenario: S\n  Given a\n")
            .file(
                "src/test/java/Steps.java",
                """
                import io.cucumber.java.en.Given;
                public class Steps {
                  @Given("a") public void a() {}
                  // cukecheck:ignore unused-definition -- for later
                  @Deprecated
                  @Given("b") public void b() {}
                  @Given("c") public void c() {}
                }
                """);

    assertThat(java.findings()).containsExactly("unused-definition src/test/java/Steps.java:7");
  }

  @ParameterizedTest
  @CsvSource({
    "unused-definition, needs a reason",
    "unused-definition --, needs a reason",
    "unused-definitions -- r, did you mean `unused-definition`"
  })
  void aMalformedCommentCannotCheck(String words, String complaint) {
    TestProject.Result run =
        project.source("b.js", "// cukecheck:ignore " + words, given("b", "one")).analyze();

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("features/b.js:2", complaint);
  }

  @Test
  void aCommentThatSuppressesNothingIsReported() {
    project.source(
        "a.js",
        "// cukecheck:ignore unused-definition -- used by now",
        given("I pay", "pay"),
        "// cukecheck:ignore unused-definition -- too far above",
        "",
        given("b", "one"));

    assertThat(project.findings())
        .containsExactly(
            "unused-suppression a.js:2", "unused-suppression a.js:4", "unused-definition a.js:6");
    assertThat(project.findings(set("rules", Map.of("unused-definition", "off")))).isEmpty();
    assertThat(project.findings(set("exclude", List.of("*.feature"))))
        .containsExactly("unused-suppression a.js:4");
  }

  @Test
  void aCommentIsNotIdleWhileAGapWithholdsItsFinding() {
    project.source("b.js", "Given(`I look ${process.env.WHERE}`, function () {});");
    project.feature(
        "b",
        "# cukecheck:ignore undefined-step -- by hand",
        "I look up",
        "# cukecheck:ignore undefined-step -- by hand",
        "I pay");

    assertThat(project.findings()).containsExactly("unused-suppression b.feature:5");
  }

  @Test
  void aPathMustCoverEveryDefinition() {
    project.source("old/b.js", given("x", "one"), given("x", "two"), given("I pay", "three"));
    configure("'rule': 'duplicate-matcher', 'path': 'features/old/'");

    assertThat(project.findings())
        .filteredOn(finding -> finding.startsWith("duplicate-matcher"))
        .containsExactly("duplicate-matcher a.js:2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"^b$", "/^b$/"})
  void aMatcherIsExact(String matcher) {
    project.source("b.js", "Given(/^b$/, function () {});", "Given(/^b$|c/, function () {});");
    configure("'rule': 'unused-definition', 'matcher': '" + matcher + "'");

    assertThat(project.findings(set("rules", Map.of("overlapping-matcher", "off"))))
        .containsExactly("unused-definition b.js:3");
  }

  @Test
  void aFindingWithoutDefinitionsIsSelectedByItsStep() {
    project.feature("b", "I look", "I listen").feature("c", "I look");
    configure("'rule': 'undefined-step', 'path': '*/b.feature', 'matcher': 'I look'");

    assertThat(project.findings())
        .containsExactly("undefined-step b.feature:4", "undefined-step c.feature:3");
  }

  @Test
  void anEntryThatSuppressesNothingIsReportedAtItsLine() {
    configure("'rule': 'unused-definition', 'matcher': 'gone'");

    assertThat(project.findings()).containsExactly("unused-suppression .cukecheck.json:2");
  }

  @Test
  void neitherLetterCaseNorUnicodeFormDefeatsASuppression(@TempDir Path folder) {
    String entry = "{'rule': 'unused-definition', 'matcher': 'café', 'reason': 'soon'}";
    TestProject suite =
        new TestProject(folder)
            .feature("a", "I pay")
            .source(
                "a.js",
                given("I pay", "pay"),
                given("café", "drink"),
                "// CUKECHECK:IGNORE unused-definition -- soon",
                given("idle", "rest"))
            .json(
                ".cukecheck.json",
                Normalizer.normalize("{'suppressions': [" + entry + "]}", Normalizer.Form.NFD));

    assertThat(suite.findings()).isEmpty();
  }

  @Test
  void aCommentOnALikenessIsIdleOnlyOnceTheLikenessIsGone() {
    String near = "// cukecheck:ignore near-duplicate-step -- two shelves";
    String top = "Given('I count the tins on the top shelf', function () { look(); count(1); });";
    String low = "Given('I count the tins on the low shelf', function () { look(); count(); });";
    String overlap = "// cukecheck:ignore overlapping-matcher -- nobody writes that";
    String see = "Given(/^I see (.*) rows$/, function (n) { rows(n); });";
    String plate = "Given(/^I see a plate (.*)$/, function (n) { plate(n); });";
    TestProject.Option unusedOff = set("rules", Map.of("unused-definition", "off"));

    assertThat(project.source("b.js", near, top, overlap, see, low, plate).findings(unusedOff))
        .isEmpty();
    assertThat(project.source("b.js", near, top, overlap, see).findings(unusedOff))
        .containsExactly("unused-suppression b.js:2", "unused-suppression b.js:4");
  }

  @Test
  void aCommentInAScenarioThatIsLeftOutIsNotIdle() {
    project.json("cucumber.json", "{'default': {'tags': 'not @later'}}");
    project.source("b.js", given("I fly", "fly"), "Given(/^I fl.$/, function () { soar(); });");
    project.file(
        "features/b.feature",
        "@later\nFeature: F\nScenario: S\n# cukecheck:ignore ambiguous-step -- known\nGiven I fly\n");

    assertThat(project.findings()).noneMatch(one -> one.startsWith("unused-suppression"));
  }
}
