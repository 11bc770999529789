package dev.cukecheck.analyzer.frontend.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PytestBddTest {
  private static final String IMPORTS =
      "from pytest_bdd import given, parsers, scenario, scenarios\n";
  private static final String POT = "@given('a pot')\ndef pot(): pass\n";

  private final TestSuite suite =
      new TestSuite()
          .file(
              "tests/a.feature",
              "Feature: F\n  Scenario: One\n    Given a pot\n  Scenario: Two\n    Given a pan\n");

  private TestSuite module(String code) {
    return suite.file("tests/test_a.py", IMPORTS + code);
  }

  @Test
  void onlyBoundScenariosRun() {
    module(
        "@scenario('a.feature', 'One')\ndef test_one(): pass\n"
            + POT
            + POT.replace("a pot", "a pan"));
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.places("unused-definition")).containsExactly("tests/test_a.py:6");
    assertThat(suite.analyze().suite().warnings())
        .singleElement()
        .asString()
        .contains("no test binds", "tests/a.feature:4");
  }

  @Test
  void aFileRunsOnceForAllTestModules() {
    module("from words import ALL\nALL['thing'] = 'a pan'\n")
        .file("tests/words.py", "ALL = {}")
        .file(
            "tests/test_b.py",
            IMPORTS
                + "from words import ALL\nscenarios('a.feature')\n"
                + POT.replace("'a pot'", "ALL['thing']"));
    assertThat(suite.patterns()).containsExactly("a pan");
  }

  @Test
  void aGapHoldsForJustTheTestModulesThatImportItsFile() {
    suite.file("tests/more.py", IMPORTS + "from acme_steps import *\n");
    for (String name : List.of("a", "b", "c")) {
      String imports = name.equals("b") ? "" : "from more import *\n";
      suite
          .file("tests/" + name + ".feature", "Feature: F\nScenario: S\nGiven a pot\nGiven a pan\n")
          .file(
              "tests/test_" + name + ".py",
              IMPORTS + imports + "scenarios('" + name + ".feature')\n" + POT);
    }
    assertThat(suite.places("undefined-step")).containsExactly("tests/b.feature:4");
  }

  @ParameterizedTest
  @CsvSource({
    "parsers.re('a <thing> of (?P<n>.*)'), 0",
    "parsers.parse('a <thing> of {n}'), 0",
    "parsers.re('a (?P<thing>lid) of .*'), 1"
  })
  void aPlaceholderInAnyPatternLeavesTheVersionOpen(String pattern, int undefined) {
    module("scenarios('a.feature')\n" + POT.replace("'a pot'", pattern))
        .file(
            "tests/a.feature",
            "Feature: F\nScenario Outline: S\nGiven a <thing> of tea\nExamples:\n|thing|\n|pot|\n");
    assertThat(suite.places("undefined-step")).hasSize(undefined);
    assertThat(suite.places("unused-definition")).hasSize(undefined);
  }

  @Test
  void aCallByOneTestModuleClosesNoGapOfAnother() {
    module("import kit\nkit.add()\nscenarios('a.feature')\n" + POT)
        .file("tests/kit.py", IMPORTS + "def add():\n  given('a pan', stacklevel=2)(print)\n")
        .file("tests/b.feature", "Feature: F\nScenario: S\nGiven a pot\nGiven a pan\n")
        .file(
            "tests/test_b.py",
            IMPORTS + "import kit\ngetattr(kit, input())()\nscenarios('b.feature')\n" + POT);
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("tests/kit.py");
  }

  @Test
  void aFolderThatIsInsertedInThePathComesFirst() {
    module(
            "import sys\nsys.path.insert(0, 'old')\nsys.path.insert(0, 'new')\nfrom kit import *\nscenarios('a.feature')\n")
        .file("old/kit.py", IMPORTS + POT)
        .file("new/kit.py", IMPORTS + POT + POT.replace("a pot", "a pan"));
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void aLaterScenarioOfTheSameTitleReplacesAnEarlierOne() {
    module("scenarios('a.feature')\n" + POT)
        .file(
            "tests/a.feature",
            """
            Feature: F
              Scenario: One
                Given a pan
              Scenario Outline: One
                Given a <thing>
                Examples:
                  | thing |
                  | pot   |
                  | lid   |
            """);
    assertThat(suite.places("undefined-step")).containsExactly("tests/a.feature:5");
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.analyze().suite().warnings())
        .singleElement()
        .asString()
        .contains("no test binds 1 scenario", "tests/a.feature:2");
  }

  @Test
  void beforeVersion8ASecondFeatureMayFollowALineOfTags() {
    String first = "Feature: F\n  Scenario: One\n    Given a pot\n";
    String second =
        "Feature: G\n  Words\n  Background:\n    Given a lid\n  Scenario: Two\n    Given a pan\n";
    module("scenarios('a.feature')\n" + POT)
        .file("requirements.txt", "pytest-bdd==7.3.0")
        .file("tests/a.feature", first + "@more\n" + second);
    assertThat(suite.places("undefined-step"))
        .containsExactly("tests/a.feature:8", "tests/a.feature:10");

    suite.file("tests/a.feature", first + second);
    assertThat(suite.analyze().suite().errors()).singleElement().asString().contains("a.feature:4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scenarios('.')",
        "import os\nscenarios(os.path.join(os.path.dirname(__file__), 'a.feature'))",
        "from pathlib import Path\nscenarios(str(Path(__file__).resolve().parents[1] / 'tests' / 'a.feature'))",
        "from functools import partial\nbind = partial(scenario, 'a.feature')\n@bind('Two')\ndef test_two(): pass",
        "import settings\nscenarios(settings.FOLDER + '/a.feature')"
      })
  void pathsAreEvaluated(String binding) {
    assertThat(module(binding + "\n" + POT).places("undefined-step"))
        .containsExactly("tests/a.feature:5");
  }

  @Test
  void aBareStringIsLiteralAndTheNearestWins() {
    suite.file("conftest.py", IMPORTS + POT);
    module("scenarios('a.feature')\n" + POT + POT.replace("a pot", "a {thing}"));
    assertThat(suite.places("undefined-step")).containsExactly("tests/a.feature:5");
    assertThat(suite.places("unused-definition"))
        .containsExactlyInAnyOrder("conftest.py:2", "tests/test_a.py:5");
    assertThat(suite.places("duplicate-matcher")).isEmpty();
  }

  @Test
  void copiesBreakNoRunAndSoAreWarnings() {
    module("scenarios('a.feature')\n" + POT + POT + POT.replace("a pot", "a  pot"));
    assertThat(suite.analyze().faults())
        .map(Fault::finding)
        .filteredOn(finding -> finding.rule().matches("(duplicate|normalized)-matcher"))
        .extracting(Finding::severity)
        .containsExactly(Severity.WARNING, Severity.WARNING);
  }

  @Test
  void aWrapperNeedsItsStackLevel() {
    String wrapper =
        "def thing(name):\n    @given('a ' + name%s)\n    def run(): pass\nthing('pan')\nscenarios('a.feature')\n"
            + POT;
    assertThat(module(wrapper.formatted(", stacklevel=2")).gaps()).isEmpty();
    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(module(wrapper.formatted("")).gaps())
        .singleElement()
        .asString()
        .contains("inside a function");
  }

  @Test
  void computedPluginsAreTakenFromBelowTheConftest() {
    suite.file(
        "conftest.py",
        "from glob import glob\npytest_plugins = [name[:-3] for name in glob('kit/*.py')]\n");
    suite.file("kit/pans.py", IMPORTS + POT.replace("a pot", "a pan"));
    assertThat(module("scenarios('a.feature')\n" + POT).analyze().faults()).isEmpty();
    assertThat(suite.patterns()).contains("a pan");
  }

  @Test
  void stepsFromDataFilesAreAGapHoweverOftenTheyAreRead() {
    module(
        "import json\nfor name in ('a', 'b'):\n    for row in json.load(open(name)):\n        given(row['step'])(lambda: row)\nscenarios('a.feature')\n"
            + POT);
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).isNotEmpty();
  }

  @Test
  void aTitleThatIsNotInTheFeatureIsAGap() {
    module("@scenario('a.feature', 'Three')\ndef test_it(): pass\n" + POT);
    assertThat(suite.gaps()).singleElement().asString().contains("no scenario `Three`");
  }

  @Test
  void beforeVersion4AGivenIsUsedByThoseWhoAskForItsFixture() {
    module(
        "scenarios('a.feature')\n"
            + POT
            + "@given('a lid')\ndef lid(): pass\n@given('a pan')\ndef pan(lid): pass\n");
    assertThat(suite.places("unused-definition")).hasSize(1);
    assertThat(suite.file("requirements.txt", "pytest-bdd==3.2.1").places("unused-definition"))
        .isEmpty();
  }

  @Test
  void aFormatThatIsUsedAsAFixtureKeepsNoOtherDefinitionInUse() {
    module(
            "scenarios('a.feature')\n"
                + POT
                + "@given(parsers.parse('{n:d} lids'))\ndef lid(n): pass\n"
                + "@given('a cup')\ndef cup(): pass\ndef test_lid(lid): pass\n")
        .file("requirements.txt", "pytest-bdd==3.2.1");
    assertThat(suite.places("unused-definition")).hasSize(1);
  }

  @Test
  void aTemplateIsNoSuiteWithoutFeatures() {
    suite.file("templates/sample.py", IMPORTS + "scenarios('../features/sample.feature')\n" + POT);
    assertThat(module("scenarios('a.feature')\n" + POT).gaps()).isEmpty();
  }

  @Test
  void aModuleThatSeesNoStepIsAGap() {
    assertThat(module("scenarios('a.feature')\n").gaps())
        .singleElement()
        .asString()
        .contains("plugin");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void marksThatTheConfigurationLeavesOutAreNotChecked() {
    suite.file("pyproject.toml", "[tool.pytest.ini_options]\naddopts = \"-m 'not slow'\"\n");
    suite.file(
        "tests/b.feature",
        "Feature: F\n  @slow\n  Scenario: A\n    Given a lid\n  @skip\n  Scenario: B\n    Given a cup\n");
    assertThat(module("scenarios('.')\n" + POT).places("undefined-step"))
        .containsExactly("tests/a.feature:5");
  }

  @Test
  void earlyReleasesMatchPlaceholdersAsTheyAreWritten() {
    suite.file(
        "tests/a.feature",
        "Feature: F\n  Scenario Outline: O\n    Given a <pot>\n    Examples:\n      | pot |\n      | urn |\n");
    module("scenarios('a.feature')\n" + POT.replace("a pot", "a <pot>"));
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.file("requirements.txt", "pytest-bdd==4.1.0").analyze().faults()).isEmpty();
    assertThat(suite.file("requirements.txt", "pytest_bdd>=8").places("undefined-step")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pytest-bdd==7.3.0", "pytest-bdd"})
  void beforeVersion8IndentedLinesBelongToTheirStep(String requirement) {
    suite.file("requirements.txt", requirement);
    suite.file(
        "tests/a.feature",
        "Feature: F\n  Scenario: S\n    Given a pot # of clay\n    And a list:\n      salt\n        fine\n    And a pot\n      lid\n");
    module(
        "scenarios('a.feature')\n"
            + POT
            + "@given(parsers.parse('a list:\\n{items}'))\ndef items(items): pass\n");
    assertThat(suite.analyze().suite().errors()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("tests/a.feature:7");
  }

  @Test
  void handlersThatTakeDifferentFixturesDiffer() {
    String handler =
        "@given('%s')\ndef run(%s):\n    %2$s.heat(200)\n    %2$s.wait()\n    assert %2$s.hot\n";
    String first = "scenarios('a.feature')\n" + handler.formatted("a pot", "stove");
    assertThat(module(first + handler.formatted("a pan", "oven")).places("duplicate-handler"))
        .isEmpty();
    assertThat(module(first + handler.formatted("a pan", "stove")).places("duplicate-handler"))
        .hasSize(1);
  }
}
