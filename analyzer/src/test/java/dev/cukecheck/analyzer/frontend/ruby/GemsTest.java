package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.definitions;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gems that bring steps: installed, missing, or the project itself. */
class GemsTest {
  private static final String HOME = "vendor/bundle/ruby/3.3.0/";

  private static TestSuite install(TestSuite suite, String home, String gem, String step) {
    String folder = home + gem;
    return suite
        .file(home + "specifications/any.gemspec", "")
        .file(folder + "/lib/kelp.rb", "require 'kelp/steps'")
        .file(
            folder + "/lib/kelp/steps.rb", "Given('%s') { }\nGiven('spare') { 1 }".formatted(step))
        .file(folder + "/features/support/env.rb", "Given('its own') { }")
        .file(folder + "/features/a.feature", "Feature:\n  Scenario:\n    Given not ours\n");
  }

  @ParameterizedTest
  @CsvSource({
    "kelp/steps, vendor/bundle/ruby/3.3.0/, gems/kelp-1.0",
    "kelp, vendor/bundle/jruby/3.1.0/, gems/kelp-1.0-java",
    "kelp, vendor/bundle/ruby/3.3.0/, bundler/gems/kelp-0a1b2c3d4e5f",
    "kelp, deps/ruby/3.3.0/, gems/kelp-1.0"
  })
  void anInstalledGemsStepsAreReadAndItsOwnSuiteIsNot(String library, String home, String gem) {
    TestSuite suite =
        install(ruby("require '" + library + "'"), home, gem, "I dive")
            .file(".bundle/config", "---\r\nBUNDLE_PATH: \"deps\"\r\n")
            .steps("I dive", "I slip");
    assertThat(suite.patterns()).containsExactly("I dive", "spare");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
    assertThat(unused(suite)).isEmpty();
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void theLockedVersionIsRead() {
    TestSuite suite = ruby("require 'kelp'").steps("old").file(".gitignore", "/vendor\n");
    install(suite, HOME, "gems/kelp-1.0", "old");
    install(suite, HOME, "gems/kelp-2.0", "new");
    suite.file("Gemfile.lock", "GEM\n  specs:\n    kelp (1.0)\n");
    assertThat(suite.patterns()).containsExactly("old", "spare");
  }

  @Test
  void aMissingGemIsOneGapThatNamesIt() {
    TestSuite suite =
        ruby("require 'sea/kelp/form_steps'\nrequire 'sea/kelp/table_steps'")
            .file("Gemfile.lock", "GEM\n  specs:\n    sea (1.0)\n    sea-kelp (1.0)\n");
    assertThat(suite.gaps()).singleElement().asString().contains("the gem sea-kelp,");
  }

  @Test
  void aGemIsNamedThoughItsFileHasAnUnderscore() {
    TestSuite suite =
        ruby("require 'cucumber/kelp_steps'")
            .file(
                "Gemfile.lock",
                "GEM\n  specs:\n    cucumber (9.0)\n    cucumber-kelp-steps (1.0)\n");
    assertThat(suite.gaps()).singleElement().asString().contains("the gem cucumber-kelp-steps,");
  }

  @Test
  void aMissingGemWhoseStepIsKnownHidesNoOther() {
    TestSuite suite =
        ruby("require 'axe-cucumber-steps'\nGiven('a pot') { }")
            .steps("a pot", "the page should be axe clean", "a lid");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
  }

  @Test
  void aMissingGemThatBringsCucumberIsOneGap() {
    TestSuite suite =
        ruby("require 'kelp'")
            .file("Gemfile", "gem 'kelp'")
            .file(
                "Gemfile.lock",
                "GEM\n  specs:\n    cucumber (9.0.0)\n    kelp (1.0)\n      cucumber (~> 9)\n");
    assertThat(suite.gaps()).singleElement().asString().contains("the gem kelp,");
  }

  @Test
  void patchingAGemsMethodIsNoGap() {
    TestSuite suite =
        ruby(
            "old = Kelp.instance_method(:grow)\nKelp.define_method(:grow) { old.bind(self).call }");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"quke, 0", "acme, 1"})
  void aKnownLauncherBringsNoSteps(String gem, int gaps) {
    TestSuite suite =
        ruby("require '%s/configuration'\nGiven('a') { }".formatted(gem))
            .file("Gemfile", "gem '%s'".formatted(gem))
            .file("Gemfile.lock", "GEM\n  specs:\n    %s (1.0)\n      cucumber\n".formatted(gem));
    assertThat(suite.gaps()).hasSize(gaps);
  }

  @Test
  void aBundleWithoutCucumberCannotStartIt() {
    TestSuite suite =
        ruby("Given('a') { }")
            .steps("a", "b")
            .file("Gemfile", "gem 'rake'")
            .file("Gemfile.lock", "GEM\n  specs:\n    rake (13.0)\n");
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void theStepsInAGemsLibArePublished() {
    TestSuite suite =
        ruby("require 'kelp'\nGiven('private') { 1 }")
            .file("kelp.gemspec", "")
            .file("lib/kelp.rb", "Given('public') { 2 }");
    assertThat(definitions(suite)).map(StepDefinition::isPublished).containsExactly(false, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          require_relative '../../features/step_definitions/tap'                      ¦ true
          Dir[File.join(__dir__, '..', '..', 'features', '*', '*.rb')].each { load it } ¦ true
          TEMPLATE = File.expand_path('../../features/step_definitions/tap', __dir__) ¦ false
          """)
  void theStepsThatAGemsLibRequiresArePublished(String code, boolean published) {
    TestSuite suite =
        new TestSuite()
            .file("kelp.gemspec", "")
            .file("lib/kelp/steps.rb", code)
            .file("features/step_definitions/tap.rb", "Given('I tap') { }");
    assertThat(
            suite
                .file("demo/features/support/env.rb", "Given('a') { }")
                .file("demo/features/a.feature", "Feature:\n  Scenario:\n    Given a\n")
                .gaps())
        .hasSize(published ? 0 : 1);
  }
}
