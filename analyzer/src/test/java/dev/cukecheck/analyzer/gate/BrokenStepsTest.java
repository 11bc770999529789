package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.changedSince;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.rules.Fault;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenStepsTest {
  /** Registers steps that can't be known, so that it could define any. */
  private static final String ANY_STEP = "Given(process.env.STEP, function () { go(); });";

  private TestProject project;

  @BeforeEach
  void suiteWithAnOldGap(@TempDir Path root) {
    project =
        new TestProject(root)
            .source("pay.js", given("I pay", "pay"), given("I browse", "browse"))
            .source("plugins.js", ANY_STEP)
            .feature("a", "I pay", "I browse", "I dance")
            .feature("b", "I pay")
            .commit();
  }

  private List<String> causes() {
    return project.judge(fromRef("main")).active().stream()
        .flatMap(judged -> judged.fault().cause().stream())
        .map(Fault.Cause::text)
        .distinct()
        .toList();
  }

  @Test
  void aDeletedDefinitionFailsWhateverGapBothRevisionsHave() {
    assertThat(project.analyze(fromRef("main"), failOnNew(0)).exit()).isZero();
    project.source("pay.js", given("I browse", "browse"));

    assertThat(project.analyze().exit()).isZero();
    for (TestProject.Option base : List.of(fromRef("main"), changedSince("main"))) {
      assertThat(project.findings(base))
          .containsExactly("undefined-step a.feature:3", "undefined-step b.feature:3");
      assertThat(project.analyze(base).exit()).isEqualTo(1);
    }
    assertThat(causes()).containsExactly("`I pay` was removed from features/pay.js:2");
    assertThat(project.analyze(fromRef("main")).out()).contains("was removed from");
  }

  @Test
  void aRewordedDefinitionIsNamedAsTheCause() {
    project.source("pay.js", given("I browse", "browse"), given("I pya", "pay"));

    assertThat(causes()).containsExactly("`I pay` became `I pya` at features/pay.js:3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c", "moved/b"})
  void aRenamedFeatureIsFollowed(String name) {
    project.git("rm", "features/b.feature");
    project.feature(name, "I pay");
    project.source("pay.js", given("I browse", "browse"));

    assertThat(project.findings(fromRef("main"))).contains("undefined-step " + name + ".feature:3");
  }

  @Test
  void aStaleGluePackageExcusesNothing(@TempDir Path root) {
    String steps =
        """
        package shop;
        import io.cucumber.java.en.Given;
        public class Steps {
          @Given("I browse") public void browse() { aisle(); }
          %s
        }
        """;
    TestProject java =
        new TestProject(root)
            .file(
                "pom.xml",
                """
                <project><dependencies><dependency>
                  <groupId>till</groupId><artifactId>till-steps</artifactId>
                </dependency></dependencies></project>
                """)
            .file(
                "src/test/java/shop/RunTest.java",
                """
                package shop;
                @org.junit.runner.RunWith(io.cucumber.junit.Cucumber.class)
                @io.cucumber.junit.CucumberOptions(glue = {"shop", "till.gone"})
                public class RunTest {}
                """)
            .file(
                "src/test/resources/shop/a.feature",
                "Feature: F\nScenario: S\nGiven I browse\nAnd I pay\n")
            .file(
                "src/test/java/shop/Steps.java",
                steps.formatted("@Given(\"I pay\") public void pay() { till(); }"))
            .commit();
    assertThat(java.judge().gaps()).isNotEmpty();

    java.file("src/test/java/shop/Steps.java", steps.formatted(""));

    assertThat(java.findings(fromRef("main")))
        .containsExactly("undefined-step src/test/resources/shop/a.feature:4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'I am a writer called \"Jo\"'", "%(I am a writer called \"#{cast.lead}\")"})
  void aNestedCallThatWasNotRewordedFails(String call, @TempDir Path root) {
    String steps =
        """
        Given('I am %s called {string}') { |name| sign_up(name) }
        Given('I publish') { step %s }
        Given(ENV['STEP']) { go }
        """;
    TestProject ruby =
        new TestProject(root)
            .file("features/steps.rb", steps.formatted("a writer", call))
            .feature("a", "I am a writer called \"Al\"", "I publish")
            .commit();

    ruby.file("features/steps.rb", steps.formatted("an author", call))
        .feature("a", "I am an author called \"Al\"", "I publish");

    assertThat(ruby.findings(fromRef("main"))).containsExactly("undefined-nested-step steps.rb:2");
    assertThat(ruby.analyze(fromRef("main")).exit()).isEqualTo(1);
  }

  @Test
  void aGapThatTookADefinitionFailsUntilItIsAcknowledged() {
    project.source("pay.js", given("I browse", "browse"));
    project.source("verbs.js", "Given(`I p${process.env.VERB}`, function () { pay(); });");

    Verdict verdict = project.judge(fromRef("main"));

    assertThat(verdict.failures())
        .singleElement()
        .asString()
        .startsWith("steps lost their definition to a new gap at features/verbs.js:2");
    assertThat(verdict.activeUnconfirmed())
        .filteredOn(one -> one.fault().stepText().equals("I pay"))
        .hasSize(2);
    project.json(
        ".cukecheck.json",
        "{'acknowledgedGaps': [{'path': 'features/verbs.js', 'reason': 'moved'}]}");
    assertThat(project.analyze(fromRef("main"), failOnNew(0)).exit()).isZero();
  }

  @Test
  void aNewGapThatCannotHoldTheDefinitionExcusesNothing() {
    project.source("pay.js", given("I browse", "browse"), "Given(`we ${process.env.X}`, f);");

    assertThat(project.analyze(fromRef("main")).exit()).isEqualTo(1);
  }

  @Test
  void aBrokenRowIsNotAcceptedForAnOldOneOnItsLine() {
    project.source("plugins.js").source("open.js", given("I open {word}", "open"));
    project.file(
        "features/c.feature",
        "Feature: F\nScenario Outline: S\nGiven I open <x>\nExamples:\n|x|\n|two words|\n|one|\n");
    project.commit().source("open.js");

    assertThat(project.findings(fromRef("main"))).containsExactly("undefined-step c.feature:3");
  }

  @Test
  void aScenarioThatIsNotRunBreaksNothing() {
    project.source("x.js", given("I fly", "fly"));
    project.file("features/c.feature", "@later\nFeature: F\nScenario: S\nGiven I fly\n");
    project.commit().source("x.js");

    assertThat(project.analyze(fromRef("main")).exit()).isEqualTo(1);
    assertThat(project.analyze(fromRef("main"), set("tags", "not @later")).exit()).isZero();
  }

  @Test
  void underCukeDedupsFileItOnlyWarns() {
    project.json(".cuke-dedup.json", "{}").source("pay.js", given("I browse", "browse"));

    assertThat(project.findings(fromRef("main"))).hasSize(2);
    assertThat(project.analyze(fromRef("main"), failOnNew(0)).exit()).isZero();
  }
}
