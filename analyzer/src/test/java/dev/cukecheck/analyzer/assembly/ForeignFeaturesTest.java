package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestSuite;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignFeaturesTest {
  private static final String OURS =
      "const { Given } = require('@cucumber/cucumber');\nGiven('I tap', () => tap());";
  private static final String RADISH = "from radish import given\n";

  private static String feature(String step) {
    return "Feature:\n  Scenario:\n    Given " + step + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Karate         | karate-config.js   | function fn() { return {}; }
          Turnip         | steps/a.rb         | step 'I owe :sum' do end
          Spinach        | steps/a.rb         | class A < Spinach::FeatureSteps; end
          Behat          | Context.php        | use Behat\\Behat\\Context\\Context;
          radish         | a.py               | from radish import step
          Aloe           | a.py               | from aloe import step
          Reqnroll       | A.fs               | [<Binding>] type A() = class end
          gocuke         | a_test.go          | import "github.com/regen-network/gocuke"
          gocuke         | a_test.go          | import "github.com/regen-network/gocuke"
          Scala          | A.scala            | import io.cucumber.scala.EN
          Scala          | A.scala            | import io.cucumber.scala.EN
          Groovy         | A.groovy           | import static io.cucumber.groovy.EN.*
          Rust           | a.rs               | use cucumber::given;
          Elixir         | a.exs              | use Cabbage.Feature
          Dart           | a.dart             | import 'package:gherkin/gherkin.dart';
          Swift          | A.swift            | import CucumberSwift
          C++            | a.cpp              | #include <cucumber-cpp/autodetect.hpp>
          Perl           | a.pl               | use Test::BDD::Cucumber::StepFile;
          """)
  void aRunnerThatIsNotReadIsNamedAndNeverPasses(
      String name, String file, String code, @TempDir Path root) {
    TestProject.Result result =
        new TestProject(root)
            .file("features/" + file, code)
            .file("features/a.feature", "no Gherkin of ours")
            .analyze();
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(name).doesNotContain("Check the path", "broken Gherkin");
  }

  @Test
  void anotherRunnersFeaturesAreOneGapBesideOurOwn() {
    TestSuite suite =
        new TestSuite()
            .file("web/steps/a.js", OURS)
            .file("web/a.feature", feature("I tap") + "    And I slip\n")
            .file("features/steps/a.py", RADISH)
            .file("features/a.feature", feature("a pot"))
            .file("features/b.feature", feature("a pan"));
    for (List<String> globs : List.of(List.<String>of(), List.of("**/*.feature"))) {
      suite.settings(settings -> settings.features(globs));
      assertThat(suite.places("undefined-step")).containsExactly("web/a.feature:4");
      assertThat(suite.gaps()).singleElement().asString().contains("radish", "2 feature files");
    }
  }

  @Test
  void aFeatureThatOurRunnerNamesIsOursToo() {
    TestSuite suite =
        new TestSuite()
            .file("package.json", "{}")
            .file("cucumber.yml", "default: {require: [js/a.js], paths: [features/a.feature]}")
            .file("js/a.js", OURS)
            .file("features/steps/a.py", RADISH)
            .file("features/a.feature", feature("I slip"));
    assertThat(suite.places("undefined-step")).hasSize(1);
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aFeatureAsNearToEitherIsInDoubt() {
    TestSuite suite =
        new TestSuite()
            .file("js/a.js", OURS)
            .file("python/a.py", RADISH)
            .file("specs/a.feature", feature("I tap") + "    And a pot\n");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("radish");
  }

  @Test
  void karatesLanguageIsToldFromGherkinInOneFolder() {
    TestSuite suite =
        new TestSuite()
            .file("features/steps.rb", "Given('I tap') { }")
            .file("features/a.feature", feature("I tap"))
            .file("features/b.feature", feature("def sum = 1"));
    assertThat(suite.places("undefined-step")).hasSize(1);
    suite.file("karate-config.js", "karate.configure('ssl', true)");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("Karate", "1 feature file");
  }
}
