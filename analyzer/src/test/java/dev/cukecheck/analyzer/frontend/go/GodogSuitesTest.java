package dev.cukecheck.analyzer.frontend.go;

import static dev.cukecheck.analyzer.frontend.go.GoProject.module;
import static dev.cukecheck.analyzer.frontend.go.GoProject.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GodogSuitesTest {
  private static final String STEPS =
      "\nfunc steps(c *godog.ScenarioContext) { c.Step(`^tea$`, f) }";

  private static String feature(String tag, String... steps) {
    return "Feature: F\n" + tag + "\nScenario: S\nGiven " + String.join("\nGiven ", steps) + "\n";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "o.Paths = []string{`../specs`}",
        "o.Paths = append(o.Paths, `../specs/a.feature:3`)",
        "flag.StringSliceVar(&o.Paths, `paths`, []string{`../specs`}, ``)",
        "p := os.Getenv(`P`); if p == `` { p = `../specs` }; o.Paths = []string{p}",
        "_, me, _, _ := runtime.Caller(0); o.Paths = []string{filepath.Join(filepath.Dir(me), `..`, `specs`)}",
        "os.Chdir(`..`); o.Paths = []string{`specs`}",
        "o.FS = os.DirFS(`..`); o.Paths = []string{`specs`}",
        "o.Paths = []string{`../specs`}; other := o; other.Paths = []string{`features`}"
      })
  void findsTheFeaturesThatItsOptionsName(String setUp) {
    String test =
        "func TestAll(t *testing.T) { var o godog.Options; "
            + setUp
            + "\ns := godog.TestSuite{Options: &o}; s.ScenarioInitializer = steps; s.Run() }";
    TestSuite suite =
        module()
            .file("e2e/a_test.go", source("e2e", test + STEPS, "\"runtime\"", "\"path/filepath\""))
            .file("specs/a.feature", feature("", "tea", "cake"))
            .file("e2e/features/b.feature", feature("", "soup"));
    assertThat(suite.places("undefined-step")).containsExactly("specs/a.feature:5");
  }

  @Test
  void suitesThatShareALauncherKeepTheirOwnStepsAndTags() {
    String test =
        "func TestAll(t *testing.T) { t.Run(`x`, func(t *testing.T) { kit.Run(`@%s`, func(c *godog.ScenarioContext) { c.Step(`^%<s$`, f) }) }) }";
    TestSuite suite =
        module()
            .file(
                "kit/kit.go",
                source(
                    "kit",
                    "func Run(tag string, steps func(*godog.ScenarioContext)) { godog.TestSuite{ScenarioInitializer: steps, Options: &godog.Options{Tags: tag, Paths: []string{`../features`}}}.Run() }"))
            .file("tea/a_test.go", source("tea", test.formatted("tea"), "\"shop/kit\""))
            .file("cake/a_test.go", source("cake", test.formatted("cake"), "\"shop/kit\""))
            .file("features/a.feature", feature("@tea", "tea"))
            .file("features/b.feature", feature("@cake", "cake", "tea"));
    assertThat(suite.places("undefined-step")).containsExactly("features/b.feature:5");
    assertThat(suite.gaps()).isEmpty();

    suite.file(
        "cake/a_test.go",
        source("cake", test.formatted("cake").replace("`@cake`", "pick()"), "\"shop/kit\""));
    assertThat(suite.gaps()).singleElement().asString().contains("another suite");
  }

  @Test
  void theCommandCallsEachExportedInitializer() {
    TestSuite suite =
        module()
            .file(
                "a_test.go",
                source(
                    "shop",
                    "func Steps(c *godog.ScenarioContext) { c.Step(`tea`, f) }\nfunc hidden(c *godog.ScenarioContext) { c.Step(`cake`, f) }"))
            .steps("tea", "cake");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void earlyReleasesAreRead() {
    String test =
        "func TestMain(m *testing.M) { godog.RunWithOptions(`x`, func(s *godog.Suite) { s.Step(`tea`, f) }, godog.Options{Paths: []string{`features`}}) }";
    TestSuite suite =
        new TestSuite()
            .file("a_test.go", source("shop", test).replace("cucumber/", "DATA-DOG/"))
            .steps("tea", "cake");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void pathsFromTheCommandLineMeanTheFeaturesNearby() {
    String test =
        "func TestMain(m *testing.M) { godog.TestSuite{ScenarioInitializer: steps, Options: &godog.Options{Paths: flag.Args()}}.Run() }";
    TestSuite suite = module().file("go/a_test.go", source("e2e", test + STEPS)).steps("tea");
    assertThat(suite.analyze().suite().scopes())
        .singleElement()
        .satisfies(scope -> assertThat(scope.features()).containsExactly("features/test.feature"));
    assertThat(suite.gaps()).singleElement().asString().contains("command line");
  }

  @Test
  void stepsWithoutALauncherArePairedByGuess() {
    TestSuite suite =
        module()
            .file(
                "lib/a.go",
                source(
                    "lib",
                    "func All(c *godog.ScenarioContext) { steps(c); c.Step(`^cake$`, g) }" + STEPS))
            .steps("tea", "cake");
    assertThat(suite.patterns()).containsExactlyInAnyOrder("/^tea$/", "/^cake$/");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aFileThatOnlyPassesTheContextOnIsLoaded() {
    String runner =
        """
        func TestAll(t *testing.T) { godog.TestSuite{ScenarioInitializer: all}.Run() }
        func all(c *godog.ScenarioContext) { steps(c); hooks(c) }
        """;
    TestSuite suite =
        module()
            .file("run_test.go", source("shop", runner))
            .file("a_test.go", source("shop", STEPS))
            .file(
                "hooks_test.go",
                source("shop", "func hooks(c *godog.ScenarioContext) { c.Before(h) }"))
            .steps("tea");
    assertThat(suite.patterns()).containsExactly("/^tea$/");
    assertThat(suite.analyze().suite().warnings()).isEmpty();
  }

  @Test
  void aStepFileThatNoSuiteCallsIsLeftOutWithAWarning() {
    TestSuite suite =
        GoProject.suite("ctx.Step(`^tea$`, f)", "")
            .file(
                "b_test.go",
                source("shop", "func more(c *godog.ScenarioContext) { c.Step(`^cake$`, g) }"))
            .steps("tea");
    assertThat(suite.analyze().suite().warnings())
        .singleElement()
        .asString()
        .contains("1 step file, such as b_test.go");
  }
}
