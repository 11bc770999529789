package dev.cukecheck.analyzer.frontend.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.diagnostics.Severity;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class BehaveTest {
  private static final String STEPS = "features/steps/a.py";

  private static TestSuite suite(String code, String... steps) {
    return new TestSuite().file(STEPS, code).steps(steps);
  }

  private static String defining(String... patterns) {
    return Stream.of(patterns)
        .map(pattern -> "@given('" + pattern + "')\ndef run(context, **named): context.go(named)\n")
        .collect(Collectors.joining());
  }

  @Test
  void patternsComeFromConstantsLoopsAndWrappers() {
    TestSuite suite =
        suite(
                """
                import behave as b
                from words import THING
                from functools import wraps

                def slow(pattern):
                    def decorate(function):
                        @b.step(pattern + ' slowly')
                        @wraps(function)
                        def wrapper(context): function(context)
                        return wrapper
                    return decorate

                for verb, count in {'fill': 1, 'drain': 2}.items():
                    @b.when(f'I {verb} {count} {THING} {{times:d}}')
                    def run(context, times): pass

                @slow('I stir the %s' % THING)
                @then((u'the {} is "{{state}}"' "\\x21").format(THING))
                def stir(context): pass

                if __name__ == '__main__':
                    given('never')(stir)
                """,
                "I stir the pot slowly")
            .file("features/words.py", "THING = 'POT'.lower()");
    assertThat(suite.patterns())
        .containsExactly(
            "I fill 1 pot {times:d}",
            "I drain 2 pot {times:d}",
            "I stir the pot slowly",
            "the pot is \"{state}\"!");
    assertThat(suite.places("unused-definition"))
        .containsExactly(STEPS + ":14", STEPS + ":14", STEPS + ":18");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aDecoratorForTwoKeywordsIsUsedThroughEither() {
    TestSuite suite =
        suite(
            """
            def either(text): return lambda f: given(text)(when(text)(f))
            @either('a basket')
            def basket(context): pass
            @either('a trolley')
            def trolley(context): pass
            @when('a basket')
            def other(context): pass
            """,
            "a basket");
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":4", STEPS + ":6");
    assertThat(suite.places("duplicate-matcher")).containsExactly(STEPS + ":2");
  }

  @ParameterizedTest
  @CsvSource({"1.2.6, {n:d} cats, WARNING", "1.2.6, {n} cats, ERROR", "1.3.3, {n:d} cats, ERROR"})
  void anOldBehaveLoadsACopyThatDoesNotMatchItsOwnText(
      String version, String pattern, Severity severity) {
    TestSuite suite =
        suite(defining(pattern, pattern), "3 cats").file("requirements.txt", "behave==" + version);
    assertThat(suite.analyze().faults())
        .filteredOn(fault -> fault.finding().rule().equals("duplicate-matcher"))
        .extracting(fault -> fault.finding().severity())
        .containsExactly(severity);
  }

  @ParameterizedTest
  @CsvSource({"from shop.steps import ORDER, 0", "from behave import given, 1"})
  void aFolderCalledStepsNeedsASignOfBehave(String code, int undefined) {
    TestSuite suite =
        suite(defining("a basket"), "a basket")
            .file("shop/steps.py", "ORDER = []")
            .file("old/steps/routes.py", code + "\nimport shop.steps")
            .file("old/a.feature", "Feature: F\nScenario: S\nGiven a basket\n")
            .file("features/steps/steps.py", "import behave");
    assertThat(suite.places("undefined-step")).hasSize(undefined);
  }

  @Test
  void aConverterThatMayInheritItsPatternIsAGap() {
    TestSuite suite =
        suite(
            """
            from behave import register_type
            class Digits(int): pattern = '[0-9]+'
            class Count(Digits): pass
            register_type(Count=Count)
            """
                + defining("{n:Count} cats", "no cats"),
            "no cats");
    assertThat(suite.gaps()).hasSize(1);
    assertThat(suite.places("unused-definition")).isEmpty();
  }

  @Test
  void aClassCanBeAConverter() {
    TestSuite suite =
        suite(
            """
            from behave import register_type
            from enum import Enum
            class Colour(Enum): RED = 'red'
            class Size: pattern = 'big|small'
            register_type(Colour=Colour, Size=Size)
            """
                + defining("a {s:Size} {c:Colour} cat"),
            "a big red cat",
            "a huge red cat");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void aDefinitionThatAlwaysLosesIsUnusedAndNothingIsAmbiguous() {
    TestSuite suite =
        suite(
            defining("{n:d} cats", "{n} cats") + defining("3 cats").replace("given", "step"),
            "3 cats");
    assertThat(suite.analyze().faults())
        .extracting(fault -> fault.finding().rule())
        .doesNotContain("ambiguous-step", "duplicate-matcher");
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":3", STEPS + ":5");
  }

  @Test
  void aPatternThatAnEarlierOneCoversStopsTheRun() {
    assertThat(suite(defining("{n} cats", "3 cats"), "3 cats").places("duplicate-matcher"))
        .containsExactly(STEPS + ":3");
    assertThat(suite(defining("3 cats", "{n} cats"), "3 cats").places("duplicate-matcher"))
        .isEmpty();
  }

  @Test
  void aTypeIsUndefinedUnlessSomethingMayRegisterIt() {
    String use = defining("{n:int} cats");
    assertThat(suite(use, "3 cats").places("undefined-parameter-type"))
        .containsExactly(STEPS + ":1");
    TestSuite unknown =
        suite(
            "from behave import *\nfrom numbers_lib import whole\nregister_type(int=whole)\n" + use,
            "3 cats");
    assertThat(unknown.places("undefined-parameter-type")).isEmpty();
    assertThat(unknown.gaps()).singleElement().asString().contains("{int}");
  }

  @Test
  void cucumberExpressionsAreOptIn() {
    TestSuite suite =
        suite(
            """
            from behave.cucumber_expression import *
            from behave.cucumber_expression import ParameterType, define_parameter_type, use_step_matcher_for_cucumber_expressions
            use_step_matcher_for_cucumber_expressions()
            define_parameter_type(ParameterType('hue', 'red|blue', str))
            """
                + defining("{int} {hue} cat(s)"),
            "1 red cat",
            "2 pink cats");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no 😢", "a 😢"})
  void textsThatBranchesLeaveShareOnlyWholeCharacters(String other) {
    TestSuite suite =
        suite(
            """
            @given('a mood')
            def mood(context):
                face = 'a 😀'
                if context.sad:
                    face = '%s'
                context.execute_steps('Given I show ' + face)
            """
                    .formatted(other)
                + defining("I show a 😀", "I show " + other, "I hide"),
            "a mood");
    assertThat(suite.places("undefined-nested-step")).isEmpty();
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":11");
  }

  @Test
  void nestedStepsHaveKeywordsAndReachThroughHelpers() {
    TestSuite suite =
        suite(
            """
            def perform(context, what):
                context.execute_steps(f'When I {what}')

            @given('a meal of {dish}')
            def meal(context, dish):
                perform(context, 'cook ' + dish)
                context.execute_steps('''
                    Given a pot
                      \"""
                      Given no step
                      \"""
                    Then a pot
                ''')

            @given('a pot')
            @when('I cook rice')
            @when('I cook beans')
            def other(context): pass
            """,
            "a meal of rice");
    assertThat(suite.places("undefined-nested-step")).containsExactly(STEPS + ":7");
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":17");
  }

  @Test
  void aComputedNestedStepIsAGap() {
    TestSuite suite =
        suite(
            """
            @given('a list')
            def each(context):
                text = ''
                for row in context.table:
                    text += 'When ' + row[0] + '\\n'
                context.execute_steps(text)

            @when('I cook')
            def other(context): pass
            """,
            "a list");
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("completed at run time");
  }

  @Test
  void subfoldersLoadOnlyWhenSomethingAsksForThem() {
    TestSuite suite =
        suite(defining("a pot"), "a pot", "a pan")
            .file("features/steps/more/b.py", "from behave import given\n" + defining("a pan"));
    assertThat(suite.places("undefined-step")).hasSize(1);
    assertThat(
            suite
                .file("behave.ini", "[behave]\nuse_nested_step_modules = true")
                .places("undefined-step"))
        .isEmpty();
    suite
        .file("behave.ini", "")
        .file(
            "features/steps/__init__.py",
            "import pkgutil\nfor finder, name, _ in pkgutil.walk_packages(PATH):\n    finder.find_module(name).load_module(name)\n");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from kitchen_kit import *",
        "import kitchen.steps",
        "import kit\nkit.register(given)",
        "from kit import given as g, when\n@when('x')\ndef f(context): pass",
        "def later():\n    @given('a pan')\n    def f(context): pass",
        "import importlib\nimportlib.import_module(NAME)",
        "@given('a pan'\ndef f(context): pass",
        "use_step_matcher('mine')\n@given('x')\ndef f(context): pass",
        "def grow(text):\n    for i in range(999):\n        text += text\ngrow('a')"
      })
  void whatMayDefineStepsIsAGap(String code) {
    TestSuite suite = suite(defining("a pot") + code + "\n", "a pot", "a pan");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).isNotEmpty();
  }

  @Test
  void wellKnownImportsAreNoGap() {
    TestSuite suite =
        suite(
            "from hamcrest import *\nimport requests, allure\n@allure.step('x')\n"
                + defining("a pot"),
            "a pan");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          requirements.txt | behave==1.2.6                        | 0 | 0
          setup.py         | tests=["behave>=1.2.5,<1.2.7"]       | 0 | 0
          poetry.lock      | name = "behave"%nversion = "1.2.6"   | 0 | 0
          Pipfile          | behave = "==1.3.3"                   | 1 | 0
          pyproject.toml   | behave = "^1.2.6"                    | 0 | 1
          requirements.txt | allure-behave==1.0.0                 | 0 | 1
          """)
  void letterCaseCountsByVersion(String file, String text, int undefined, int gaps) {
    TestSuite suite =
        suite(defining("a pot"), "a pot", "a Pot").file(file, text.replace("%n", "\n"));
    assertThat(suite.places("undefined-step")).hasSize(undefined);
    assertThat(suite.gaps()).hasSize(gaps);
  }

  @Test
  void manyStepsThatNeedTheOldVersionSettleIt() {
    TestSuite suite = suite(defining("a pot"), "a Pot", "A pot", "A POT", "a pan");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:6");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aCharacterOfAnotherEncodingIsUnknown() {
    TestSuite suite = suite(defining("a caf\uFFFD"), "a café", "the pan");
    assertThat(suite.analyze().faults())
        .filteredOn(Fault::isConfirmed)
        .map(Fault::stepText)
        .containsExactly("the pan");
  }

  @Test
  void aDefinitionThatOnlyTheOtherVersionRunsIsNotUnused() {
    TestSuite suite =
        suite(
            defining("a pot", "a lid", "a LID", "a pan"),
            "a Pot",
            "A pot",
            "A POT",
            "a lid",
            "a LID");
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":7");
    assertThat(suite.gaps()).singleElement().asString().contains("another in 1.3");
  }

  @ParameterizedTest
  @CsvSource({
    "behave.ini, default_tags = -wip",
    "setup.cfg, tags = not @wip",
    "tox.ini, 'default_tags = ~@wip,~@wip'"
  })
  void theConfiguredTagsLeaveScenariosOut(String file, String line) {
    TestSuite suite = withUnfinishedScenario().file(file, "[behave]\n" + line);
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  private static TestSuite withUnfinishedScenario() {
    return suite(defining("a pot"), "a pot", "a pan")
        .file("features/wip.feature", "@wip\nFeature: F\n  Scenario: S\n    Given a lid\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "test.sh | `pip install behave\nA=1 python3 -m behave --tags=-wip \"$@\"`",
        "Makefile | `test:\n\tbehave -t ~@wip\nsmoke:\n\tbehave -t smoke`",
        "tox.ini | `[testenv]\ndeps =\n  behave\ncommands = behave --tags 'not @wip' {posargs}`",
        ".github/workflows/ci.yml | `- run: poetry run behave -t~wip # behave`"
      })
  void theTagsOfCommandsLeaveScenariosOut(String file, String script) {
    assertThat(withUnfinishedScenario().file(file, script).places("undefined-step"))
        .containsExactly("features/test.feature:4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "behave --tags=smoke",
        "behave --tags=-wip\nbehave",
        "behave --tags=-wip\nbehave --tags=wip",
        "behave --tags=-$SKIPPED,-wip",
        "# behave --tags=-wip"
      })
  void aScenarioThatSomeCommandMayRunIsChecked(String script) {
    assertThat(withUnfinishedScenario().file("test.sh", script).places("undefined-step"))
        .containsExactly("features/test.feature:4", "features/wip.feature:4");
  }

  @Test
  void aCommandSaysNothingOfAnotherSuite() {
    TestSuite suite =
        withUnfinishedScenario()
            .file("api/features/steps/a.py", defining("a pot"))
            .file("api/features/a.feature", "Feature: F\n@wip\nScenario: S\nGiven a lid\n")
            .file("api/test.sh", "behave --tags=-wip");
    assertThat(suite.places("undefined-step"))
        .containsExactly("features/test.feature:4", "features/wip.feature:4");
  }

  @Test
  void aCommandSaysNothingOfASuiteAtTheRoot() {
    String unfinished = "Feature: F\n@wip\nScenario: S\nGiven a lid\nScenario: T\nGiven a pot\n";
    TestSuite suite =
        new TestSuite()
            .file("steps/a.py", defining("a pot"))
            .file("a.feature", unfinished)
            .file("api/features/steps/a.py", defining("a pot"))
            .file("api/features/a.feature", unfinished)
            .file("api/test.sh", "behave --tags=-wip");
    assertThat(suite.places("undefined-step")).containsExactly("a.feature:4");
  }

  @ParameterizedTest
  @CsvSource({
    "behave @lists/smoke.txt, 0",
    "behave --format=plain \"$selector\" \"$@\", 0",
    "behave \"$@\", 5",
    "behave $BEHAVE_OPTS, 5",
    "behave -f $FORMAT --tags @a, 5",
    "'behave @lists/smoke.txt && behave', 5"
  })
  void mostlyUndefinedStepsAreDoubtedWhereEachCommandPicksItsFeatures(String script, int errors) {
    TestSuite suite =
        suite(defining("a pot"), "a pot", "a pan", "a lid", "a jar", "a cup", "a jug")
            .file("test.sh", script);
    assertThat(suite.places("undefined-step")).hasSize(errors);
    assertThat(suite.gaps()).hasSize(errors == 0 ? 1 : 0);
  }

  @Test
  void oneUndefinedStepIsAnErrorThoughCommandsPickTheirFeatures() {
    TestSuite suite =
        suite(defining("a pot"), "a pot", "a pan").file("test.sh", "behave @smoke.txt");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void aStepMayHaveSeveralDocStrings() {
    TestSuite suite =
        suite(defining("a pot"), "a pot")
            .file(
                "features/b.feature",
                """
                Feature: F
                  Scenario: S
                    Given a pot
                      '''
                      one
                      '''
                      # And a step that was taken out
                      '''
                      Given only a text
                      '''
                    And a pan
                """);
    assertThat(suite.analyze().suite().errors()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/b.feature:11");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"And a pot", "Given a pot\n```\nx\n```", "Given a pot\nExamples:\n|a|\n|b|"})
  void gherkinThatBehaveRefusesIsAnError(String body) {
    TestSuite suite =
        suite(defining("a pot"), "a pot")
            .file("requirements.txt", "behave==1.3.3")
            .file("features/b.feature", "Feature: F\nScenario: S\n" + body);
    assertThat(suite.analyze().suite().errors())
        .singleElement()
        .asString()
        .contains("features/b.feature", "behave");
  }

  @Test
  void aFileSavedOnWindowsReadsAlike() {
    TestSuite suite =
        suite("\uFEFF" + "@given('a ' \\\r\n  'pot')\r\ndef f(context):\r\n    pass\r\n", "a pot");
    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(suite.patterns()).containsExactly("a pot");
  }

  @Test
  void handlersAreComparedWithoutTheirLocalNames() {
    TestSuite suite =
        suite(
            """
            @given('I open the oven')
            def a(context):
                "Opens it."
                door = context.oven.door()
                door.open(fast=True)
                assert door.is_open, 'stuck'

            @given('the chef checks on dinner')
            def b(ctx):
                hatch = ctx.oven.door()
                hatch.open(fast=True)
                assert hatch.is_open
            """,
            "I open the oven",
            "the chef checks on dinner");
    assertThat(suite.places("duplicate-handler")).hasSize(1);
  }
}
