package dev.cukecheck.analyzer.fix;

import static dev.cukecheck.analyzer.fix.Editing.JS;
import static dev.cukecheck.analyzer.fix.Editing.REQUIRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import org.junit.jupiter.api.Test;

/** What an edit could break besides the bindings. */
class CollateralTest {
  private static final String USED = "Given('used', () => run());\n";

  private final Editing project = new Editing().steps("used");

  @Test
  void goesOnLoadingAModuleThatHasAnEffect() {
    String steps = "features/steps.ts";
    String given = "import { Given } from '@cucumber/cucumber';\n";
    project
        .file("lib/env.ts", "process.env.URL = 'x';\nexport interface Env {}\n")
        .file("lib/api.ts", "import './env';\nexport const api = 1;\n")
        .file("lib/page.ts", "export class Page {}\nexport default new Page();\n")
        .file(
            steps,
            given
                + "import { api } from '../lib/api';\n"
                + "import { Env } from '../lib/env';\n"
                + "import page from '../lib/page';\n"
                + USED
                + "Given('gone', function (this: Env) { api(page); });\n")
        .fix();

    assertThat(project.text(steps)).isEqualTo(given + "import '../lib/api';\n" + USED);
  }

  @Test
  void leavesARegistrationWhoseArgumentsDoSomething() {
    String kept =
        REQUIRE
            + USED
            + "Given('call', { timeout: start() }, () => {});\n"
            + "Given('assigned', (shared = () => {}));\n";
    project
        .steps("used", "b", "c", "d")
        .file(
            "features/more.js",
            REQUIRE + "Given('b', () => b());\nGiven('c', () => c());\nGiven('d', () => d());\n")
        .file(JS, kept + "Given('wrapped', retry(() => { n = next(); }));\n");

    assertThat(project.fix().left()).hasSize(2).allMatch(left -> left.reason().contains("loads"));
    assertThat(project.text(JS)).isEqualTo(kept);
  }

  @Test
  void joinsNoLinesThatLackASemicolon() {
    project.file(JS, REQUIRE + USED + "let a = b\nGiven('gone', () => {});\n[1].sort();\n");

    assertThat(project.fix().left()).singleElement().asString().contains("code above it");
  }

  @Test
  void deletesAFunctionThatOnlySharesItsNameButNotOneFoundByReflection() {
    String steps = "features/steps/steps.py";
    String used = "from behave import given\n\n@given('used')\ndef step_impl(c):\n    c.run()\n";
    String found = "def found(c):\n    c.find()\n";
    project
        .file("features/environment.py", "import steps\nsetup = getattr(steps, 'found')\n")
        .file(steps, used + "\n@given('a')\ndef step_impl(c):\n    c.a()\n\n@given('b')\n" + found)
        .fix();

    assertThat(project.text(steps)).isEqualTo(used + "\n" + found);
  }

  @Test
  void keepsWhatKotlinUsesWithoutNamingIt() {
    String steps = "src/test/kotlin/Steps.kt";
    project
        .file(
            steps,
            """
            import io.cucumber.java.en.Given
            import money.plus

            class Steps : Fixture {
                @Given("used")
                fun used() = a + b

                @Given("reset")
                override fun reset() = clear()

                @Given("gone")
                fun gone() = a.plus(b)
            }
            """)
        .fix();

    assertThat(project.text(steps))
        .contains("import money.plus", "override fun reset()")
        .doesNotContain("\"reset\"", "gone");
  }

  @Test
  void leavesNoGoVariableUnused() {
    project
        .file("go.mod", "module shop\n")
        .file(
            "shop_test.go",
            """
        package shop

        import "github.com/cucumber/godog"

        func TestShop(t *testing.T) {
          godog.TestSuite{ScenarioInitializer: Steps}.Run()
        }

        func Steps(ctx *godog.ScenarioContext) {
          till := &Till{}
          ctx.Step(`^used$`, used)
          ctx.Step(`^open$`, till.open)
          ctx.Step(`^shut$`, till.shut)
        }
        """);

    assertThat(project.fix().left()).singleElement().asString().contains("`till` would be unused");
    assertThat(project.text("shop_test.go")).contains("till.shut").doesNotContain("till.open");
  }

  @Test
  void breaksNoFeatureThatTheRunnerLeavesOut() {
    project
        .file("cucumber.json", "{\"default\": {\"paths\": [\"features\"]}}")
        .file("nightly/b.feature", Editing.feature("later"))
        .file(JS, REQUIRE + USED + "Given('later', () => later());\n");

    assertThat(project.fix().left()).singleElement().asString().contains("nightly/b.feature");
    assertThatThrownBy(() -> project.rename(JS, 3, "soon")).hasMessageContaining("nightly/b");
    try (AnalysisSession session = AnalysisSession.inMemory(new Flags())) {
      project.paths().forEach(path -> session.edit(path, project.bytes(path)));
      assertThat(new Suggestions(session.judge()).countSafe()).isZero();
    }
  }

  @Test
  void rewordsNoConstantThatTheHandlerReads() {
    project.file(JS, REQUIRE + "const LABEL = 'used';\nGiven(LABEL, () => click(LABEL));\n");

    assertThatThrownBy(() -> project.rename(JS, 3, "other")).hasMessageContaining("read `LABEL`");
  }

  @Test
  void turnsNoTextIntoANumber() {
    project.steps("pin 007").file(JS, REQUIRE + "Given(/^pin ([0-9]+)$/, (n) => type(n));\n");

    assertThatThrownBy(() -> project.rename(JS, 2, "code {int}"))
        .hasMessageContaining("the same arguments");
  }

  @Test
  void renamesNothingPastAnOutlineWithoutRows() {
    project
        .steps("2 pears")
        .file(
            "features/b.feature",
            "Feature: F\nScenario Outline: S\nGiven <n> pears\nExamples:\n|n|\n")
        .file(JS, REQUIRE + "Given('{int} pears', (n) => run(n));\n");

    assertThatThrownBy(() -> project.rename(JS, 2, "{int} plums"))
        .hasMessageContaining("features/b.feature:3");
  }
}
