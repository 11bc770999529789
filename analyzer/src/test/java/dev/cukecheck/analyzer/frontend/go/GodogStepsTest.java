package dev.cukecheck.analyzer.frontend.go;

import static dev.cukecheck.analyzer.frontend.go.GoProject.source;
import static dev.cukecheck.analyzer.frontend.go.GoProject.suite;
import static dev.cukecheck.analyzer.frontend.go.GoProject.withOptions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GodogStepsTest {
  private static final String FIRST_STEP = "features/test.feature:3";
  private static final String SECOND_STEP = "features/test.feature:4";

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          ctx.Step(start + "b", f)                                   ¦ const start = `a`
          ctx.Step(fmt.Sprintf("%[2]s%[1]v", "b", "a"), f)           ¦ ''
          ctx.Step(pattern, f)                                       ¦ var pattern = regexp.MustCompile(`ab`)
          for _, s := range []struct{ p string; h any }{{"ab", f}} { ctx.Step(s.p, s.h) } ¦ ''
          for p, h := range map[string]any{"ab": f} { ctx.Step(p, h) } ¦ ''
          all := []string{"ab"}; for i := 0; i < len(all); i++ { ctx.Step(all[i], f) } ¦ ''
          step := ctx.Step; step("ab", f)                            ¦ ''
          w := newWorld(ctx); w.register()                           ¦ type W struct{ *godog.ScenarioContext }; func newWorld(c *godog.ScenarioContext) *W { return &W{c} }; func (w *W) register() { w.Step("ab", f) }
          for _, m := range []M{&A{}} { m.Add(ctx) }                 ¦ type M interface{}; type A struct{ B }; type B struct{}; func (B) Add(c Stepper) { c.Step("ab", f) }
          for _, add := range all { add(ctx) }                       ¦ var all []func(Stepper); func init() { all = append(all, func(c Stepper) { c.Step("ab", f) }) }
          add[int](ctx)                                              ¦ func add[T any](c *godog.ScenarioContext) { c.Step("ab", f) }
          each(ctx, "a", "b")                                        ¦ func each(c Stepper, parts ...string) { c.Step(strings.Join(parts, ""), f) }
          shared = ctx; later()                                      ¦ var shared *godog.ScenarioContext; func later() { shared.Step("ab", f) }
          switch kind := "x"; kind { case "y": ctx.Step("no", f); default: ctx.Step("ab", f) } ¦ ''
          if _, err := setUp(); err != nil { return }; ctx.Step("ab", f) ¦ ''
          """)
  void followsARegistration(String body, String more) {
    TestSuite suite = suite(body, more + "\nfunc f() {}").steps("ab", "other");
    assertThat(suite.patterns()).containsExactly("/ab/");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly(SECOND_STEP);
  }

  @Test
  void aWrappersDefinitionStandsWhereItsPatternIsWritten() {
    TestSuite suite =
        suite(
                "step(ctx, `used`)\nstep(ctx, `idle`)\nstep(ctx, named)",
                "const named = `named`\nfunc step(c *godog.ScenarioContext, p string) { c.Step(`^`+p+`$`, func() {}) }")
            .steps("used");
    assertThat(suite.places("unused-definition")).containsExactly("a_test.go:3", "a_test.go:4");
  }

  @Test
  void theFirstMatchRunsUnlessTheSuiteIsStrict() {
    String body = "ctx.Step(`I pay`, f)\nctx.Step(`^I pay twice$`, g)";
    TestSuite lenient = suite(body, "").steps("I pay twice");
    assertThat(lenient.places("ambiguous-step")).isEmpty();
    assertThat(lenient.places("unused-definition")).containsExactly("a_test.go:3");

    TestSuite strict = withOptions("Strict: true", body, "").steps("I pay twice");
    assertThat(strict.places("ambiguous-step")).containsExactly(FIRST_STEP);
    strict.file("go.mod", "module shop\nrequire github.com/cucumber/godog v0.14.1\n");
    assertThat(strict.places("ambiguous-step")).isEmpty();
  }

  @Test
  void aSuiteFromBeforeModulesTakesTheFirstMatchAndLeavesVendoredFeatures() {
    TestSuite suite =
        new TestSuite()
            .steps("I pay twice")
            .file("vendor/github.com/lib/a.feature", "Feature: F\nScenario: S\nGiven a sample\n")
            .file(
                "a_test.go",
                """
                package shop
                import "github.com/DATA-DOG/godog"
                func TestMain(m *testing.M) {
                  godog.RunWithOptions("s", func(s *godog.Suite) {
                    s.Step(`I pay`, f)
                    s.Step(`^I pay twice$`, g)
                  }, godog.Options{Strict: true, Paths: os.Args[1:]})
                }
                """);
    assertThat(suite.patterns()).hasSize(2);
    assertThat(suite.places("ambiguous-step")).isEmpty();
    assertThat(suite.analyze().suite().features()).hasSize(1);
  }

  @Test
  void aMapAndAnUnknownConditionLeaveTheWinnerOpen() {
    TestSuite suite =
        suite(
                """
                for p, h := range map[string]any{"a": f, "a.": g} { ctx.Step(p, h) }
                if os.Getenv("X") == "" { ctx.Step("c", f); return }
                ctx.Step("c", g)""",
                "")
            .steps("ab", "c");
    assertThat(suite.patterns()).hasSize(4);
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aKeywordMustFit() {
    assertThat(
            suite("ctx.Then(`a`, f); ctx.Given(`b`, f)", "")
                .steps("a", "b")
                .places("undefined-step"))
        .containsExactly(FIRST_STEP);
  }

  @Test
  void aHandlerMayTakeFewerArgumentsButNotMore() {
    TestSuite suite =
        suite(
                """
                ctx.Step(`a(.)(.)`, func(one string) {})
                ctx.Step(`b((.).)`, func(c context.Context, one, two string) {})
                ctx.Step(`c(.)`, func(one string, table *godog.Table) {})""",
                "")
            .steps("a12", "b12", "c1");
    assertThat(suite.places("handler-arity")).containsExactly("a_test.go:4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a(?=b)", "(a)\\1", "a++", "a\\Z", "a{1001}"})
  void whatRe2LacksIsInvalid(String regex) {
    assertThat(suite("ctx.Step(`" + regex + "`, f)", "").steps("a").places("invalid-pattern"))
        .containsExactly("a_test.go:2");
  }

  @ParameterizedTest
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ValueSource(
      strings = {
        "(?i)[\\x{80}-\\x{ffff}]",
        "(?i)ᲀ|é",
        "(((a{999}){999}){999})|é",
        "(?P<n>é)(?P<n>)",
        "\\p{Letter}"
      })
  void whatThePortCannotRunIsNeverAFault(String regex) {
    assertThat(suite("ctx.Step(`" + regex + "`, f)", "").steps("é").analyze().faults())
        .allMatch(fault -> !fault.withheldBy().isEmpty());
  }

  @Test
  void returnedStepsAreUses() {
    TestSuite suite =
        suite(
                """
                ctx.Step(`^I order (.*)$`, func(c context.Context, dish string) godog.Steps {
                  all := godog.Steps{"I cook " + dish}
                  return append(all,
                    "I whistle")
                })
                ctx.Step(`^I cook soup$`, func() {})
                ctx.Step(`^I cook rice$`, func() {})""",
                "")
            .steps("I order soup");
    assertThat(suite.places("undefined-nested-step")).containsExactly("a_test.go:5");
    assertThat(suite.places("unused-definition")).containsExactly("a_test.go:8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ctx.StepContext().Before(func(c context.Context, s *godog.Step) (context.Context, error) { s.Text = fill(s.Text); return c, nil })",
        "ctx.BeforeScenario(func(s *godog.Scenario) { for i := range s.Steps { s.Steps[i].Text = fill(s.Steps[i].Text) } })",
        "ctx.BeforeScenario(func(s *godog.Scenario) { for _, one := range s.Steps { change(one) } })"
      })
  void aHookThatChangesTextsLeavesDoubtAboutThoseThatMatchNothing(String hook) {
    TestSuite suite =
        suite(
                hook + "\nctx.Step(`^I have \\d+$`, f)\nctx.Step(`^idle$`, g)",
                "func change(s *godog.Step) { s.Text = fill(s.Text) }")
            .steps("I have ${count}");
    assertThat(suite.gaps()).singleElement().asString().contains("changes the text");
    assertThat(suite.analyze().faults())
        .filteredOn(fault -> fault.withheldBy().isEmpty())
        .extracting(fault -> fault.finding().primary().span().place())
        .containsExactly("a_test.go:4");
  }

  @Test
  void aHookThatOnlyReadsIsNoGap() {
    assertThat(
            suite(
                    "ctx.BeforeStep(func(s *godog.Step) { last.Text = s.Text }); ctx.Step(`a`, f)",
                    "")
                .steps("b")
                .gaps())
        .isEmpty();
  }

  @Test
  void anotherModulesStepsAreAGapUntilTheyAreVendored() {
    TestSuite suite = suite("web.New().Register(ctx)", "", "\"example.org/web\"").steps("I surf");
    assertThat(suite.gaps()).singleElement().asString().startsWith("a_test.go:2: ");

    suite
        .file("vendor/modules.txt", "")
        .file("vendor/example.org/web/a.feature", "Feature: F\nScenario: S\nGiven a sample\n");
    suite.file(
        "vendor/example.org/web/web.go",
        source(
            "web",
            "type S struct{}\nfunc New() *S { return new(S) }\nfunc (s *S) Register(c *godog.ScenarioContext) { c.Step(`I surf`, f); c.Step(`idle`, g) }"));
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"example.org/words/more, 0", "example.com/other/more, 1"})
  void aVendoredLibraryWithoutStepsIsFollowedOnlyToItsAuthorsPackages(String path, int gaps) {
    TestSuite suite =
        suite("ctx.Step(words.Pay, f)", "", "\"example.org/words\"")
            .steps("I pay")
            .file("vendor/modules.txt", "")
            .file(
                "vendor/example.org/words/a.go",
                "package words\nimport \"%s\"\nconst Pay = more.Pay\n".formatted(path))
            .file("vendor/" + path + "/a.go", "package more\nconst Pay = `I pay`\n");
    assertThat(suite.gaps()).hasSize(gaps);
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"r.When(), 0", "'r.When(`I go`, f)', 1"})
  void onlyACallWithArgumentsLooksLikeARegistration(String call, int remarks) {
    TestSuite suite =
        suite("ctx.Step(`I pay`, f)", "")
            .steps("I pay")
            .file("rows/a.go", source("rows", "func due(r row) { " + call + " }"));
    assertThat(suite.analyze().suite().warnings()).hasSize(remarks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          ctx.Step(load(), f)                           ¦ ''
          ctx.Step(`a`, f; }}                           ¦ ''
          spin(ctx)                                     ¦ func spin(c *godog.ScenarioContext) { spin(c) }
          for range 999 { for range 999 { for range 999 { f() } } } ¦ ''
          for _, add := range plugins { add(ctx) }      ¦ var plugins []func(*godog.ScenarioContext)
          web.Add(web.Config{Context: ctx})             ¦ ''
          web.Add([]any{ctx})                           ¦ ''
          """)
  void whatIsNotUnderstoodIsAGapAndNoFinding(String body, String more) {
    TestSuite suite = suite("ctx.Step(`known`, f); " + body, more).steps("known", "hidden");
    assertThat(suite.gaps()).isNotEmpty();
    assertThat(suite.analyze().faults()).allMatch(fault -> !fault.withheldBy().isEmpty());
  }

  @Test
  void handlersAreComparedByWhatTheyMean() {
    String methods =
        """
        const door = "front"
        func (w *W) a(n int) error { w.open("front", n); w.log(n); return w.wait() }
        func (x *W) b(m int) error { x.open(door, m); x.log(m); return x.wait() }
        type W struct{}
        func opens(side string) func(int) error { return func(n int) error { open(side, n); log(n); return wait() } }
        """;
    String same =
        "w := &W{}; ctx.Step(`^I unlock (\\d+) doors$`, w.a)\nctx.Step(`^I unlock (\\d+) door locks$`, %s)";
    assertThat(suite(same.formatted("w.b"), methods).steps("x").places("duplicate-handler"))
        .hasSize(1);
    String closures = same.formatted("opens(back)").replace("w.a", "opens(front)");
    assertThat(suite(closures, methods).steps("x").places("duplicate-handler")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          func has() bool { return Extra == nil }  ¦ 0
          func Use(f Hook) { Extra = f }           ¦ 1
          func Use() { Extra, err = find() }       ¦ 1
          func Use() { plugins.Fill(&Extra) }      ¦ 1
          """)
  void aFunctionVariableThatNothingSetsIsNil(String elsewhere, int gaps) {
    TestSuite suite =
        suite(
                "if Extra != nil { Extra(ctx) }; ctx.Step(`a`, func() {})",
                "var Extra func(*godog.ScenarioContext)")
            .file("more.go", source("shop", elsewhere))
            .steps("a");
    assertThat(suite.gaps()).hasSize(gaps);
  }
}
