package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ENV;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.STEPS;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.suite.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
  private static final String SHARED = "Given('shared') { work }\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require_relative '../test/shared'",
        "require_relative '../test/shared.rb'",
        "require './test/shared'",
        "load 'test/shared.rb'",
        "require File.expand_path('../../test/shared', __FILE__)",
        "require File.join(File.dirname(__FILE__), '..', 'test', 'shared')",
        "require Rails.root.join('test', 'shared')",
        "require Pathname.new(__dir__).parent + 'test/shared'",
        "require \"#{App.root}/test/shared\"",
        "$LOAD_PATH.unshift File.expand_path('../test', __dir__); require 'shared'",
        "$: << 'test'; require 'shared'; require 'shared'",
        "Dir[File.join(__dir__, '../test/**/*.rb')].sort.each { |file| require file }",
        "Dir.glob('./test/*.rb') { |file| require file }",
        "Dir['./test/*.rb'].each(&method(:require))",
        "require_all 'test'",
        "Spork.prefork { require_relative '../test/shared' }",
        "begin; require_relative '../test/shared'; rescue LoadError; end",
        "autoload :Shared, './test/shared'; Shared"
      })
  void requiresAreFollowed(String code) {
    TestSuite suite = ruby(code).file("test/shared.rb", SHARED);
    assertThat(suite.patterns()).containsExactly("shared");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void theLoadPathHoldsTheSettingAndTheLibOfEachGem() {
    assertThat(
            ruby("require 'one'; require 'two'; require 'pages.v2'")
                .file("lib/one.rb", "Given('one') { }")
                .file("gems/two/two.gemspec", "")
                .file("gems/two/lib/two.rb", "WORD = 'two'")
                .file("other/pages.v2.rb", "Given(WORD) { }")
                .settings(s -> s.rubyLoadPaths(List.of("other")))
                .patterns())
        .containsExactly("one", "two");
  }

  @Test
  void aNativeLibraryWinsOverRubyOfTheSameName() {
    TestSuite suite = ruby("require 'fast.so'").file("lib/fast.so.rb", SHARED);
    assertThat(suite.patterns()).containsExactly("shared");
    assertThat(suite.file("lib/fast.bundle", "").patterns()).isEmpty();
  }

  @Test
  void filesThatRequireEachOtherLoadOnce() {
    assertThat(
            ruby("require_relative 'more'\nGiven('a') { }")
                .file("features/more.rb", "require_relative 'steps'")
                .patterns())
        .containsExactly("a");
  }

  @Test
  void supportFilesLoadFirst() {
    assertThat(
            ruby("Given(A + B) { }")
                .file(ENV, "A = 'a'")
                .file("features/support/z.rb", "B = A")
                .patterns())
        .containsExactly("aa");
  }

  @Test
  void filesRequiredUnderDifferentConditionsAreNotCompared() {
    TestSuite suite =
        ruby("require(ENV['IOS'] ? 'ios' : 'android')")
            .file("lib/ios.rb", SHARED)
            .file("lib/android.rb", SHARED)
            .steps("shared");
    assertThat(suite.patterns()).hasSize(2);
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require 'aruba/cucumber'",
        "require 'cucumber/api_steps'",
        "require 'acme/step_definitions'",
        "require 'cucumber/rails'",
        "require_relative '../../elsewhere/helper'",
        "require ENV['EXTRA']"
      })
  void stepsOutOfSightAreAGapAndNoFlood(String code) {
    TestSuite suite =
        ruby(code + "\nGiven('idle') { }")
            .file(
                "Gemfile", "gem 'cucumber'\ngem 'acme-steps'\ngem 'other-steps', require: false\n")
            .steps("I run `ls`");
    assertThat(suite.gaps()).singleElement().asString().startsWith(STEPS + ":1");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(unused(suite)).containsExactly("idle");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require 'spreewald/web_steps'",
        "require \"./test/#{name}\"",
        "autoload :Shared, './test/shared'"
      })
  void codeOutOfSightThatMayCallStepsWithholdsUnusedToo(String code) {
    TestSuite suite =
        ruby(code + "\nGiven('idle') { }").file("test/shared.rb", SHARED).steps("shared");
    assertThat(suite.gaps()).hasSize(1);
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aGemUnderTheRootClosesItsGapAndItsUnusedStepsAreNotTheUsers() {
    TestSuite suite =
        ruby("require 'aruba/cucumber'")
            .file(".gitignore", "vendor\n")
            .file("vendor/aruba/lib/aruba/cucumber.rb", SHARED + "Given('spare') { }")
            .settings(s -> s.rubyLoadPaths(List.of("vendor/aruba/lib")))
            .steps("shared", "missing");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
    assertThat(unused(suite)).isEmpty();
  }

  @Test
  void anOversizedRequiredFileIsAGapButAnOversizedStepFileIsAnError() {
    String large = SHARED + "#".repeat(9 << 20);
    Analysis required = ruby("require 'large'").file("lib/large.rb", large).analyze();
    assertThat(required.gaps()).singleElement().extracting(Gap::kind).isEqualTo(Gap.Kind.LIMIT);
    assertThat(required.suite().errors()).isEmpty();
    assertThat(ruby(large).analyze().suite().errors()).singleElement().asString().contains(STEPS);
  }

  @Test
  void aRequirePastTheLimitOfFilesIsAGap() {
    TestSuite suite = ruby("1025.times { |n| require \"f#{n}\" }").file("lib/f1024.rb", SHARED);
    IntStream.range(0, 1024).forEach(n -> suite.file("lib/f" + n + ".rb", ""));
    assertThat(suite.gaps()).singleElement().asString().contains("lib/f1024.rb is past the limit");
  }

  @Test
  void aNulEndsTheProgramOnlyOutsideLiteralsAndComments() {
    TestSuite suite = ruby("# a\0b\nGiven(\"a\0b\") { }\nGiven(/\0/) { }\n\0\nGiven('after') { }");
    assertThat(suite.patterns()).containsExactly("a\0b", "/\0/");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void byteOrderMarksAndWindowsLineEndsChangeNothing() {
    assertThat(
            ruby("\uFEFFGiven(<<A.chomp) do\r\none\r\nA\r\nend\r\nGiven('t' \\\r\n 'wo') { }\r\n__END__\r\nGiven('no') { }")
                .patterns())
        .containsExactly("one", "two");
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-10, bf, ŋ", "cp1251, e6, ж", "Shift_JIS, 82a0, あ", "utf-8, c3a9, é"})
  void filesAreReadInTheEncodingThatTheyDeclare(
      String encoding, String hex, String letter, @TempDir Path root) throws IOException {
    String raw = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
    Files.createDirectory(root.resolve("features"));
    Files.writeString(
        root.resolve(STEPS),
        "#!/bin/ruby\n# -*- coding: %s -*-\nGiven('%s') { }".formatted(encoding, raw),
        ISO_8859_1);
    Files.writeString(
        root.resolve("features/a.feature"),
        "# encoding: %s\nFeature:\nScenario:\n* %s".formatted(encoding, raw),
        ISO_8859_1);
    Analysis analysis = TestSuite.analyze(root);
    assertThat(analysis.suite().definitions())
        .singleElement()
        .extracting(each -> each.pattern().display())
        .isEqualTo(letter);
    assertThat(analysis.faults()).isEmpty();
  }

  @Test
  void aFileInAnUndeclaredEncodingGivesNoFalseFinding(@TempDir Path root) throws IOException {
    Files.createDirectory(root.resolve("features"));
    Files.writeString(root.resolve("features/a.feature"), "Feature:\nScenario:\n* café");
    Files.writeString(root.resolve(STEPS), "Given('café') { }", ISO_8859_1);
    Analysis analysis = TestSuite.analyze(root);
    assertThat(analysis.faults()).isEmpty();
    assertThat(analysis.gaps()).hasSize(1);
    Files.writeString(root.resolve(STEPS), "Given('café') { }", UTF_16);
    assertThat(TestSuite.analyze(root).suite().errors())
        .singleElement()
        .asString()
        .contains("UTF-16");
  }

  @ParameterizedTest
  @CsvSource({"kelp, 1", "kelp/forms, 1", "acme/ui, 1", "kelpie, 0", "rake, 0", "pickle/world, 0"})
  void aGemThatDependsOnCucumberIsTakenToBringSteps(String library, int gaps) {
    String lock =
        """
        GEM
          specs:
            acme-ui (1.0)
              cucumber
            kelp (0.2)
              capybara
              cucumber (>= 3)
            pickle (0.9)
              cucumber
            rake (13.0)
              cucumber-core
        """;
    assertThat(ruby("require '" + library + "'").file("Gemfile.lock", lock).gaps()).hasSize(gaps);
  }

  @Test
  void aGemfileWithoutCucumberMeansThatAnotherGemStartsIt() {
    TestSuite suite = ruby(SHARED).file("Gemfile", "gem 'acme-runner'").steps("its own step");
    assertThat(suite.gaps()).singleElement().asString().startsWith("Gemfile:1");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.file("Gemfile", "gem 'rake'\ngemspec").places("undefined-step")).hasSize(1);
  }

  @Test
  void theGemspecAndOtherGemfilesSayWhetherCucumberIsListed() {
    TestSuite suite =
        ruby(SHARED)
            .steps("its own step")
            .file("Gemfile", "gemspec")
            .file("a.gemspec", "s.add_dependency 'rack'")
            .file("Gemfile.bak", "gem 'cucumber'")
            .file("Gemfile-e2e", "gem 'acme-runner'");
    assertThat(suite.places("undefined-step")).isEmpty();
    suite.file("a.gemspec", "s.add_development_dependency 'cucumber'");
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void aComputedPathIsNotTakenToLoadSpecsOrAnApplicationsOwnSteps() {
    TestSuite suite =
        ruby("paths.each { |path| load(path) }\nGiven('idle') { }")
            .file("spec/a_spec.rb", SHARED)
            .file("app/wizard.rb", "step validate\nsteps << :last")
            .steps("other");
    assertThat(unused(suite)).containsExactly("idle");
    assertThat(unused(suite.file("app/flow.rb", "world.step 'idle'"))).isEmpty();
  }
}
