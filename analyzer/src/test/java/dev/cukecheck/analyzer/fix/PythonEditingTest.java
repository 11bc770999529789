package dev.cukecheck.analyzer.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

final class PythonEditingTest {
  private static final String STEPS = "features/steps/a.py";

  @Test
  void anUnusedStepTakesItsFunctionUnlessThatIsNeeded() {
    Editing project =
        new Editing()
            .steps("a pot")
            .file(
                STEPS,
                """
                from behave import given, then, when


                @given("a pot")
                @when("a jar")
                def pot(context):
                    lid(context)


                @then("a pan")
                def pan(context):
                    context.pan = 1


                @given("a lid")
                def lid(context):
                    context.lid = 2
                """);
    project.fix();
    assertThat(project.text(STEPS))
        .isEqualTo(
            """
            from behave import given


            @given("a pot")
            def pot(context):
                lid(context)


            def lid(context):
                context.lid = 2
            """);
  }

  @Test
  void aDefinitionStaysForAScenarioThatNoTestBindsYet() {
    String module = "test_a.py";
    Editing project =
        new Editing()
            .file(Editing.FEATURE, Editing.feature("a pot") + "Scenario: Later\nGiven a lid\n")
            .file(
                module,
                """
                from pytest_bdd import given, scenario

                @scenario("features/a.feature", "S")
                def test_s(): pass

                @given("a pot")
                def pot(): fill()

                @given("a lid")
                def lid(): close()

                @given("a pan")
                def pan(): heat()
                """);
    project.fix();
    assertThat(project.text(module)).contains("a lid").doesNotContain("a pan");
    assertThatThrownBy(() -> project.rename(module, 9, "a cover"))
        .hasMessageContaining("features/a.feature:5: this scenario is bound by no test");
  }

  @Test
  void aFormatIsRewordedWithItsUses() {
    Editing project =
        new Editing()
            .steps("3 cats in \"a box\"")
            .file(
                STEPS,
                "@given(u'{n:d} cats in \"{place}\"')\r\ndef cats(context, n, place):\r\n    pass\r\n");
    project.rename(STEPS, 1, "Bo's {n:d} cats sit in \"{place}\"");
    assertThat(project.text(STEPS))
        .startsWith("@given(u'Bo\\'s {n:d} cats sit in \"{place}\"')\r\n");
    assertThat(project.text(Editing.FEATURE)).contains("Given Bo's 3 cats sit in \"a box\"");
  }

  @Test
  void aRegexKeepsItsParserAndItsKind() {
    String module = "test_a.py";
    Editing project =
        new Editing()
            .steps("3 cats", "a pot")
            .file(
                module,
                """
                from pytest_bdd import given, parsers, scenarios
                scenarios("features")
                @given(parsers.re(r"(?P<n>\\d+) cats"))
                def cats(n): pass
                @given(parsers.re("a pot"))
                def pot(): pass
                """);
    project.rename(module, 3, "I own (?P<n>\\d+) cats");
    project.rename(module, 5, "a clay pot");
    assertThat(project.text(module))
        .contains("parsers.re(r\"I own (?P<n>\\d+) cats\")", "parsers.re(\"a clay pot\")");
    assertThat(project.text(Editing.FEATURE)).contains("Given I own 3 cats", "Given a clay pot");
  }

  @Test
  void aFieldKeepsTheNameOfItsParameter() {
    Editing project =
        new Editing()
            .steps("3 cats")
            .file(STEPS, "@given('{n:d} cats')\ndef cats(context, n): pass\n");
    assertThatThrownBy(() -> project.rename(STEPS, 1, "{count:d} kittens"))
        .hasMessageContaining("name");
  }
}
