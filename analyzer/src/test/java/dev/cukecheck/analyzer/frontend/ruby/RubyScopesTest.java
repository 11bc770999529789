package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.STEPS;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RubyScopesTest {
  private static final String TAP = "Given('I tap') { tap }\n";
  private static final String FEATURE = "Feature:\n  Scenario:\n    Given I tap\n";

  private static TestSuite twoPlatforms() {
    return new TestSuite()
        .file("features/ios/steps.rb", TAP + "Given('I swipe') { swipe }")
        .file("features/android/steps.rb", TAP)
        .steps("I tap", "I swipe");
  }

  @Test
  void withoutProfilesAllOfFeaturesLoadsTogether() {
    assertThat(twoPlatforms().places("duplicate-matcher")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ios: -r features/ios\nandroid: --require=features/android --tags 'not @ios'\ndefault: --quiet",
        "ios: [--require, features/ios/steps.rb]\nbase: -r features/android\nandroid: -p base",
        "ios: --exclude android\nandroid: -e 'i.s/'",
        "default: -r features/ios",
        "default: -r features/<%= ENV['PLATFORM'] %>",
        "<% %w[ios android].each do |name| %>\n<%= name %>: -r features/<%= name %>\n<% end %>",
        "% opts = \"-r features/#{ENV['P'] || 'ios'}\"\ndefault: <%= opts %> <%# why %> KEY=1 <%= ENV['MORE'] %>"
      })
  void profilesThatLoadDifferentFilesAreSeparateScopes(String profiles) {
    Analysis analysis = twoPlatforms().file("config/cucumber.yml", profiles).analyze();
    assertThat(analysis.suite().definitions()).hasSize(3);
    assertThat(analysis.faults()).isEmpty();
    assertThat(analysis.gaps()).isEmpty();
  }

  @Test
  void rubysProfilesAreNotTakenForThoseOfCucumberJs() {
    Suite suite =
        ruby(TAP)
            .steps("I tap")
            .file("cucumber.yml", "<% a = x ? 1 : 2 %>\ndefault: -r features")
            .analyze()
            .suite();
    assertThat(suite.warnings()).isEmpty();
    assertThat(suite.scopes()).hasSize(1);
  }

  @Test
  void profilesShareTheDefinitionsOfAFile() {
    assertThat(twoPlatforms().file("cucumber.yml", "a: -r features/ios\nb: -r features").patterns())
        .hasSize(3);
  }

  @Test
  void aProfileMayNameAnyFolders() {
    TestSuite suite =
        new TestSuite()
            .file("cucumber.yml", "default: -r glue -f pretty specs")
            .file("glue/a.rb", TAP + "Given('idle') { }")
            .file("specs/a.feature", FEATURE);
    assertThat(unused(suite)).containsExactly("idle");
  }

  @Test
  void featuresThatNoProfileNamesStillUseSteps() {
    assertThat(
            unused(
                ruby(TAP)
                    .file("cucumber.yml", "default: -r features features/smoke")
                    .file("features/smoke/a.feature", "Feature:")
                    .steps("I tap")))
        .isEmpty();
  }

  @Test
  void profilesThatCannotBeReadAreAGap() {
    assertThat(ruby(TAP).file("cucumber.yml", "default: [").gaps())
        .singleElement()
        .asString()
        .startsWith("cucumber.yml:1");
  }

  @Test
  void guessingMakesSeveralMatchesNoAmbiguity() {
    TestSuite suite = ruby(TAP + "Given(/^I (.*)$/) { |a| }").steps("I tap");
    assertThat(suite.places("ambiguous-step")).hasSize(1);
    assertThat(suite.file("cucumber.yml", "default: --guess").places("ambiguous-step")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "a/features/steps.rb, a/features/a.feature, b/features/steps.rb, b/features/b.feature",
    "a/step_definitions/steps.rb, a/features/a.feature, b/step_definitions/steps.rb, b/b.feature",
    "features/a/support/env.rb, features/a/a.feature, features/b/support/env.rb, features/b/b.feature"
  })
  void separateSuitesAreSeparateScopes(
      String steps, String feature, String otherSteps, String otherFeature) {
    Analysis analysis =
        new TestSuite()
            .file(steps, TAP)
            .file(feature, FEATURE)
            .file(otherSteps, TAP)
            .file(otherFeature, FEATURE)
            .analyze();
    assertThat(analysis.suite().scopes()).hasSize(2);
    assertThat(analysis.faults()).isEmpty();
  }

  @Test
  void rubyAndJavaScriptSuitesShareARoot() {
    Analysis analysis =
        ruby(TAP)
            .steps("I tap")
            .file("web/package.json", "{\"devDependencies\": {\"@cucumber/cucumber\": \"12\"}}")
            .file(
                "web/features/steps.js",
                "const { Given } = require('@cucumber/cucumber');\nGiven('I tap', () => tap());")
            .file("web/features/a.feature", FEATURE)
            .analyze();
    assertThat(analysis.suite().definitions()).hasSize(2);
    assertThat(analysis.faults()).isEmpty();
  }

  @Test
  void specsTemplatesAndTurnipFeaturesAreNotTheSuite() {
    TestSuite suite =
        ruby(TAP)
            .steps("I tap")
            .file("spec/features/a_spec.rb", "describe 'a' do\n  Given 'I tap' do end\nend")
            .file("lib/generators/templates/step_definitions/web.rb", TAP)
            .file("spec/steps/garden.rb", "step 'a turnip' do end")
            .file("spec/acceptance/a.feature", "Feature:\n  Scenario:\n    Given a turnip\n");
    assertThat(suite.patterns()).containsExactly("I tap");
    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(suite.settings(s -> s.features(List.of("**/*.feature"))).analyze().faults())
        .isEmpty();
  }

  @Test
  void selectedFilesOutsideAnyConventionAreOneSuite() {
    TestSuite suite =
        new TestSuite()
            .file("test/glue/a.rb", TAP + "Given('idle') { }")
            .file("test/a.feature", FEATURE)
            .settings(s -> s.definitions(List.of("test/**")));
    assertThat(unused(suite)).containsExactly("idle");
  }

  @Test
  void filesThatAreNotSelectedGiveTheirConstantsAndAGapForTheirSteps() {
    TestSuite suite =
        ruby("Given(WORD) { }")
            .file("features/support/words.rb", "WORD = 'a'\n" + TAP)
            .steps("a", "I tap")
            .settings(s -> s.definitions(List.of(STEPS)));
    assertThat(suite.patterns()).containsExactly("a");
    assertThat(suite.gaps()).singleElement().asString().startsWith("features/support/words.rb:2");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void linkedFilesAreReadAsCucumberReadsThem(@TempDir Path root) throws IOException {
    Files.createDirectory(root.resolve("features"));
    Files.writeString(root.resolve(STEPS), "Given('own') { }");
    Files.writeString(root.resolve("features/a.feature"), FEATURE + "    And own\n");
    Files.createSymbolicLink(root.resolve("features/link.rb"), Path.of("../shared.rb"));
    assertThat(TestSuite.analyze(root).gaps()).hasSize(1);
    Files.writeString(root.resolve("shared.rb"), TAP);
    Analysis analysis = TestSuite.analyze(root);
    assertThat(analysis.gaps()).isEmpty();
    assertThat(analysis.faults()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Given(\n  'I tap'\n) { }",
        "Angenommen(\n  /I tap/\n) { }",
        "Given <<~A.chomp do\n  I tap\nA\nend",
        "text = 'I tap'\nGiven text do\nend",
        "Given(Regexp.new('I tap')) { }",
        "send(:Given, 'I tap') { }"
      })
  void aSuiteIsFoundHoweverItsPatternsAreWritten(String code) {
    assertThat(new TestSuite().file(STEPS, code).steps("I tap").patterns()).hasSize(1);
  }

  @Test
  void anyRubyInStepDefinitionsMakesASuite() {
    TestSuite suite =
        new TestSuite()
            .file("features/step_definitions/a.rb", "%w[Given].each { |k| send(k, 'I tap') { } }")
            .steps("I tap");
    assertThat(suite.patterns()).containsExactly("I tap");
  }

  @Test
  void stepsWithNoFeatureNearAreSamplesIfOtherStepsHaveFeatures() {
    TestSuite samples =
        new TestSuite().file("kit/features/a/steps.rb", TAP).file("kit/features/b/steps.rb", TAP);
    assertThat(samples.places("duplicate-matcher")).hasSize(1);
    assertThat(samples.file(STEPS, TAP).steps("I tap").analyze().faults()).isEmpty();
  }

  @Test
  void prioritiesMakeSeveralMatchesNoAmbiguity() {
    TestSuite suite = ruby(TAP + "Given(/^I (.*)$/) { |a| }.overridable").steps("I tap");
    assertThat(suite.places("ambiguous-step")).isEmpty();
  }

  @Test
  void anOverridableStepMayBeDefinedAgain() {
    TestSuite suite = ruby(TAP + "Given('I tap') { knock }.overridable").steps("I tap");
    assertThat(suite.places("duplicate-matcher")).isEmpty();
  }

  @Test
  void aFolderThatOnlyRunsThroughLinksIsNoSuite(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("app/features/support"));
    Files.createDirectories(root.resolve("shared/features"));
    Files.writeString(root.resolve("app/" + RubySuite.ENV), "Given('own') { }");
    Files.writeString(root.resolve("shared/" + STEPS), "Given('I tap') { step 'own' }");
    Files.writeString(root.resolve("shared/features/a.feature"), FEATURE);
    Files.writeString(root.resolve("app/cucumber.yml"), "default: -r features -r linked linked");
    Files.createSymbolicLink(root.resolve("app/linked"), Path.of("../shared/features"));
    Analysis analysis = TestSuite.analyze(root);
    assertThat(analysis.suite().scopes()).hasSize(1);
    assertThat(analysis.faults()).isEmpty();
  }
}
