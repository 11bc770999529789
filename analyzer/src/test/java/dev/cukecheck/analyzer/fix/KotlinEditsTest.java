package dev.cukecheck.analyzer.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KotlinEditsTest {
  private static final String STEPS = "src/test/kotlin/Steps.kt";

  @Test
  void deletesFunctionsAndImportsButNotWhatIsCalled() {
    Editing project =
        new Editing()
            .file(
                STEPS,
                """
                import io.cucumber.java.en.Given
                import io.cucumber.java.en.Then

                /** The zoo. */
                class Steps {
                    @Given("an owl")
                    fun owl() = `a bat`()

                    @Given("a bat")
                    fun `a bat`() = fly()

                    /** Swims. */
                    @Then("an eel")
                    fun eel() {
                        swim()
                    }
                }
                """)
            .steps("an owl");
    project.fix(Editing.UNSAFE);
    assertThat(project.text(STEPS))
        .isEqualTo(
            """
            import io.cucumber.java.en.Given

            /** The zoo. */
            class Steps {
                @Given("an owl")
                fun owl() = `a bat`()

                fun `a bat`() = fly()
            }
            """);
  }

  @Test
  void deletesAndRewordsLambdas() {
    String file = "import io.cucumber.java8.En\n\nclass Steps : En {\n    init {\n%s    }\n}\n";
    Editing project =
        new Editing()
            .file(
                STEPS,
                file.formatted(
                    "        Given(\"an owl\") { hoot() }\n        When(\"a bat\") { fly() }\n"))
            .steps("an owl");
    project.fix(Editing.UNSAFE);
    project.rename(STEPS, 5, "a \"$owl\"");
    assertThat(project.text(STEPS))
        .isEqualTo(file.formatted("        Given(\"a \\\"\\$owl\\\"\") { hoot() }\n"));
    assertThat(project.text(Editing.FEATURE)).isEqualTo(Editing.feature("a \"$owl\""));
  }
}
