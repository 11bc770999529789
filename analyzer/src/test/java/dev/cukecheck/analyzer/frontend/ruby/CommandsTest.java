package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rake tasks, scripts, profiles and launchers as ways to start Cucumber. */
class CommandsTest {
  private static final String TAP = "Given('I tap') { tap }\n";
  private static final String FEATURE = "Feature:\n  Scenario:\n    Given I tap\n";

  private static TestSuite withStepsElsewhere() {
    return ruby(TAP).file("extra/a.rb", "Given('I hum') { hum }").steps("I tap", "I hum", "I slip");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t.cucumber_opts = '-r features --require extra'",
        "t.cucumber_opts = ['-r features', '--tags', 'not @slow', '-r', File.join(__dir__, 'extra')]",
        "t.cucumber_opts = %w[-r features]; t.cucumber_opts += %w[-r extra]",
        "t.cucumber_opts = ENV['OPTS'] || \"-r features -r #{MORE}\"",
        "t.profile = 'base'; t.cucumber_opts = '-r extra'"
      })
  void aRakeTaskSaysWhatIsLoaded(String setUp) {
    TestSuite suite =
        withStepsElsewhere()
            .file("cucumber.yml", "base: -r features")
            .file(
                "Rakefile",
                "MORE = 'extra'\nnamespace :test do\n::Cucumber::Rake::Task.new(:all) { |t| %s }\nend"
                    .formatted(setUp));
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        ".github/workflows/ci.yml | - run: A=1 bundle exec cucumber -r features -r extra $MORE > log",
        ".gitlab-ci.yml | - cucumber --require=features -r extra # all of it",
        "script/test | `cucumber -r features \\\r\n  -r extra`",
        "Rakefile | task(:a) { sh 'cucumber -r features -r extra' }",
        "cucumber.yml | `base: &all -r features -r extra\ndefault: *all`"
      })
  void aCommandSaysWhatIsLoaded(String file, String text) {
    TestSuite suite = withStepsElsewhere().file(file, text);
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void anAliasStandsForItsAnchor() {
    TestSuite suite =
        withStepsElsewhere()
            .file("cucumber.yml", "a: [--out, &more extra]\nb: [-r, features, -r, *more]");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"# cucumber -r extra", "cucumber -r gone -r extra", "echo no cucumber -r extra"})
  void commentsProseAndStaleCommandsSayNothing(String script) {
    TestSuite suite = withStepsElsewhere().file("run.sh", script);
    assertThat(suite.patterns()).containsExactly("I tap");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aFeatureInAHiddenFolderThatCiRunsUsesSteps() {
    TestSuite suite = ruby(TAP).steps().file(".ci/a.feature", FEATURE);
    assertThat(unused(suite)).containsExactly("I tap");
    assertThat(unused(suite.file(".travis.yml", "script: cucumber .ci/a.feature:2"))).isEmpty();
  }

  @Test
  void aRequiredPathThatIsComputedIsAGap() {
    TestSuite suite =
        withStepsElsewhere().file("cucumber.yml", "default: -r features -r <%= gem_dir %>");
    assertThat(suite.gaps()).singleElement().asString().contains("--require");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--tags @wip --wip, 0", "--dry-run, 0", "--tags @wip, 1", "--tags='not @wip', 0"})
  void onlyAProfileThatMustPassBringsScenariosIn(String options, int undefined) {
    TestSuite suite =
        ruby(TAP)
            .file("features/a.feature", FEATURE + "  @wip\n  Scenario:\n    Given I slip\n")
            .file("cucumber.yml", "default: --tags 'not @wip'\nother: " + options);
    assertThat(suite.places("undefined-step")).hasSize(undefined);
  }

  @Test
  void aTaskWithAProfileThatIsGoneRunsNothing() {
    TestSuite suite =
        ruby(TAP)
            .file("features/a.feature", FEATURE + "  @wip\n  Scenario:\n    Given I slip\n")
            .file("cucumber.yml", "default: --tags 'not @wip'")
            .file("lib/tasks/a.rake", "Cucumber::Rake::Task.new { |t| t.profile = 'wip' }");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void profilesBehindALinkOutOfTheRootAreAGap(@TempDir Path folder) throws IOException {
    Path root = folder.resolve("root");
    Files.writeString(Files.createDirectories(root.resolve("features")).resolve("a.rb"), TAP);
    Files.writeString(root.resolve("features/a.feature"), FEATURE);
    Files.createSymbolicLink(
        root.resolve("cucumber.yml"), Files.writeString(folder.resolve("a.yml"), "default: -q"));
    assertThat(TestSuite.analyze(root).gaps())
        .singleElement()
        .matches(gap -> gap.span().path().equals("cucumber.yml"));
  }

  @Test
  void aLauncherThatChoosesStepFilesLeavesTheSuitesBelowItInDoubt() {
    TestSuite suite =
        new TestSuite()
            .file("e2e/features/a.rb", TAP)
            .file("e2e/features/a.feature", FEATURE + "    And I hum\n")
            .file("exe/go", "Cucumber::Cli::Main.new(ARGV).execute!");
    assertThat(suite.places("undefined-step")).hasSize(1);
    suite.file("exe/go", "\nCucumber::Cli::Main.new(ARGV + ['--require', own]).execute!");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().startsWith("exe/go:2");
    suite.file("lib/features/a.rb", "Given('I hum') { hum }");
    assertThat(suite.patterns()).containsExactly("I tap", "I hum");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aSuiteAmongTheFixturesOfAnotherStandsApart() {
    TestSuite suite =
        ruby(TAP)
            .steps("I tap")
            .file("features/fixtures/app/features/a.rb", TAP)
            .file("features/fixtures/app/features/a.feature", FEATURE);
    assertThat(suite.analyze().suite().scopes()).hasSize(2);
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void anIgnoredStepFileIsAGapUntilItIsGenerated() {
    TestSuite suite =
        ruby("Given('I hum') { hum }")
            .steps("I tap", "I hum")
            .file(".gitignore", "features/support/local.rb\n/features/mail_steps.rb\n");
    assertThat(suite.gaps()).singleElement().asString().startsWith(".gitignore:2");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.file("features/mail_steps.rb", TAP).gaps()).isEmpty();
  }
}
