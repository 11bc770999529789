package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScopePlannerTest {
  private static final String GIVEN = "const { Given } = require('@cucumber/cucumber');\n";
  private static final String DEPENDS = "\"devDependencies\": {\"@cucumber/cucumber\": \"12\"}";

  private final TestSuite suite = new TestSuite();

  @ParameterizedTest
  @ValueSource(strings = {"cache", "target", "test-results"})
  void whatARunnerFindsIsReadThoughOurSearchPassesItOver(String folder) {
    suite.file(".gitignore", "cache");
    suite.file("web/package.json", "{" + DEPENDS + "}").file("web/features/a.js", steps("a"));
    suite
        .file("web/features/" + folder + "/b.js", steps("b"))
        .file("web/features/b.feature", feature("b"));
    suite.file("web/features/" + folder + "/a.feature", feature("a"));
    suite
        .file("app/features/c.rb", "Given('c') { }")
        .file("app/features/" + folder + "/d.rb", "Given('d') { }");
    suite.file("app/features/" + folder + "/c.feature", feature("c", "d"));

    assertThat(suite.patterns()).containsExactlyInAnyOrder("a", "b", "c", "d");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aSuiteThatLostAllItsFeaturesIsAGapBesideOneThatHasThem() {
    for (String name : List.of("shop", "bank")) {
      suite.file(name + "/package.json", "{}").file(name + "/spec/steps.js", steps(name));
      suite.file(name + "/cucumber.yml", "default: spec -r spec/steps.js");
    }
    suite.file("shop/spec/a.feature", feature("shop"));

    assertThat(suite.gaps())
        .singleElement()
        .asString()
        .startsWith("bank/cucumber.yml")
        .contains("no features");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aPathLeftBehindAmongOthersIsNoGap() {
    suite.file(
        "cucumber.yml", "default: spec -r glue/a.js -r glue/old/*.js\nold: spec/old -r glue/a.js");
    suite.file("glue/a.js", steps("a", "idle")).file("spec/a.feature", feature("a", "b"));

    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
    assertThat(suite.places("unused-definition")).hasSize(1);
  }

  @Test
  void aLauncherInCodeCastsDoubtOnDefaultStepsOnly() {
    suite.file("package.json", "{\"scripts\": {\"t\": \"node go.js\"}, " + DEPENDS + "}");
    suite.file("go.js", "require('@cucumber/cucumber/api').runCucumber(settings);");
    suite.file("features/a.js", steps("a")).file("features/a.feature", feature("a", "b"));
    assertThat(suite.gaps()).singleElement().asString().startsWith("go.js:1");
    assertThat(suite.places("undefined-step")).isEmpty();

    suite.file("cucumber.yml", "default: -r features/a.js");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void aModuleThatTwoSuitesInstallHasEachDefinitionOnce() {
    suite.file("cucumber.yml", "a: a -r a/s.js\nb: b -r b/s.js");
    suite.file(
        "kit.js",
        GIVEN + "exports.install = () => {\nGiven('a', () => {});\nGiven('b', () => {}); };");
    for (String name : List.of("a", "b")) {
      suite
          .file(name + "/s.js", "require('../kit').install();")
          .file(name + "/x.feature", feature(name));
    }
    assertThat(suite.patterns()).containsExactly("a", "b");
    assertThat(suite.analyze().faults()).isEmpty();

    suite.file("a/s.js", "require('../kit').install(); require('../kit').install();");
    assertThat(suite.places("ambiguous-step")).containsExactly("a/x.feature:3");
  }

  @Test
  void aBrokenFeatureIsFatalOnlyIfARunnerSelectsIt() {
    suite.file(
        "src/test/java/zoo/Steps.java",
        "package zoo; import io.cucumber.java.en.Given; public class Steps { @Given(\"a\") public void a() {} }");
    suite.file(
        "src/test/java/zoo/Run.java",
        "package zoo; @RunWith(Cucumber.class) @CucumberOptions class Run {}");
    suite
        .file("src/test/resources/zoo/a.feature", feature("a"))
        .file("src/test/resources/data/bad.feature", "nonsense");
    assertThat(suite.analyze().suite().errors()).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("bad.feature");

    suite.file("src/test/resources/zoo/a.feature", "nonsense");
    assertThat(suite.analyze().suite().errors()).singleElement().asString().contains("a.feature");
  }

  @Test
  void aGuessLeavesAFeatureToTheLanguageWhoseStepsLieNearer() {
    suite.file("web/s.js", steps("I pay")).file("web/a.feature", feature("I pay", "I tip"));
    suite.file(
        "jvm/src/test/java/Steps.java",
        "import io.cucumber.java.en.Given; public class Steps { @Given(\"I pay\") public void a() {} @Given(\"I tip\") public void b() {} }");
    suite.file("jvm/src/test/resources/a.feature", feature("I pay", "I tip"));

    assertThat(suite.places("undefined-step")).containsExactly("web/a.feature:4");
  }

  @Test
  void aJarsGlueIsAGapThoughAnOwnPackageEndsInItsName() {
    suite.file(
        "src/test/java/zoo/steps/Steps.java",
        "package zoo.steps; import io.cucumber.java.en.Given; public class Steps { @Given(\"a\") public void a() {} }");
    suite.file(
        "src/test/java/zoo/Run.java",
        "package zoo; @CucumberOptions(glue = {\"zoo\", \"steps\"}) class Run {}");
    suite.file("src/test/resources/zoo/a.feature", feature("a", "b"));

    assertThat(suite.gaps()).singleElement().asString().contains("`steps`");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  private static String steps(String... patterns) {
    return GIVEN
        + Stream.of(patterns)
            .map("Given('%s', () => {});\n"::formatted)
            .collect(Collectors.joining());
  }

  private static String feature(String... steps) {
    return "Feature: F\nScenario: S\n"
        + Stream.of(steps).map("Given %s\n"::formatted).collect(Collectors.joining());
  }

  @Test
  void aComputedFeaturePathWithholdsUnlessTheStepsFitTheOwnFeatures() {
    suite.file(
        "cucumber.js", "module.exports = {default: {paths: [process.argv[2]], require: ['glue']}}");
    suite.file("glue/a.js", steps("a", "b", "c")).file("spec/a.feature", feature("a"));
    assertThat(suite.places("unused-definition")).isEmpty();

    suite.file("spec/b.feature", feature("b"));
    assertThat(suite.places("unused-definition")).hasSize(1);

    suite.file(".gitignore", "made");
    suite.file(
        "cucumber.js",
        "module.exports = {default: {paths: [`made/${process.argv[2]}`], require: ['glue']}}");
    assertThat(suite.places("unused-definition")).isEmpty();
  }

  @Test
  void aSuiteThatLostItsStepFileLeavesItsSiblingAlone() {
    suite.file("a/features/s.js", steps("a")).file("a/features/x.feature", feature("a"));
    suite.file("b/package.json", "{}").file("b/cucumber.yml", "default: -r features/s.js");
    suite.file("b/features/x.feature", feature("b"));

    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(suite.gaps())
        .anyMatch(gap -> gap.contains("b/cucumber.yml") && gap.contains("no step definitions"));
  }

  @Test
  void aLanguageWithoutFeaturesOfItsOwnTakesOnlyThoseThatFitIt() {
    suite
        .file("jvm/pom.xml", "<project/>")
        .file("jvm/src/test/resources/a.feature", feature("I pay", "I tip"));
    suite.file(
        "jvm/src/test/java/Steps.java",
        "import io.cucumber.java.en.Given; public class Steps { @Given(\"I pay\") public void a() {} }");
    suite.file("web/steps.js", steps("I ship"));

    assertThat(suite.analyze().suite().scopes())
        .filteredOn(scope -> !scope.features().isEmpty())
        .hasSize(1);
  }

  @Test
  void whatASuiteImportsIsNotLeftOutWhileItsFeaturesAreYetToBeFetched() {
    suite.file(".gitignore", "fetched").file("cucumber.yml", "default: fetched -r glue/index.js");
    suite.file("glue/index.js", "require('./a');").file("glue/a.js", steps("a"));

    assertThat(suite.patterns()).containsExactly("a");
    assertThat(suite.analyze().suite().warnings()).isEmpty();
  }
}
