package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.STEPS;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes a gap at load time, and what does not. */
class GapsTest {
  private static TestSuite besideOneUnusedAndOneUndefinedStep(String code) {
    return ruby(code + "\nGiven('idle') { rest }\n").steps("missing step");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "include Capybara::DSL",
        "extend Forwardable",
        "World(Helpers, self_made: Other)",
        "class Page < SitePrism::Page; prepend Logging; define_method(name) { }; end",
        "require 'capybara/cucumber'; require 'cucumber/rails'; require 'json'",
        "require 'billy/capybara/cucumber'; require 'acme_cucumber_formatter'",
        "require 'capybara/mechanize/cucumber'",
        "require File.join(ENV['RAILS_ROOT'], 'config/environment')",
        "require_relative '../dummy/config/environment'",
        "Settings.send(name, 1)",
        "def north_texts = {}; send(\"#{site}_texts\")",
        "module Helpers; alias tap click; def Given(a) = a; class_eval 'def x; end'; end",
        "def a(text) = text",
        "Cucumber::Glue::InvokeInWorld.extend(TrimArguments)",
        "module Cucumber; module Glue; module ProtoWorld; def log(a) = a; end; end; end",
        "Before { send(name); eval(code) }",
        "class Page; def go = send(name); end",
        "load(); require()",
        "browser.a(text: 'Go')",
        "browser.a(:text, link)",
        "xml.a(href: '/x') { }",
        "x.Given('a step')",
        "x.Given(-1) { }",
        "x.Given('a', nil, {}, 4) { }",
        "x.Given('a', &nil)",
        "x.Given('a', &(1; nil))",
        "x.Given(*()) { }",
        "x.Given(*[1, 'a']) { }",
        "x.Given('a', **{ on: 1 }) { }",
        "x.Given(__LINE__) { }",
        "x.Given(1..2) { }",
        "x.Given((a in b)) { }",
        "Before { xml.a('text') { } }"
      })
  void ordinaryCodeLeavesEveryFinding(String code) {
    TestSuite suite = besideOneUnusedAndOneUndefinedStep(code);
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.analyze().faults()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "me.Given('missing step') { }",
        "me.Given(/^missing (.*)$/, :helper)",
        "@browser.a(text, &block)",
        "x.register_rb_step_definition(*arguments)",
        "x.Given('missing step', **options) { }",
        "x.Given('missing step', **nil) { }",
        "x.Given(y = 'missing step', false, &false)",
        "module Steps; Given('missing step') { }; end",
        "Factories.add_steps(self)",
        "class Maker; def install = main.instance_eval { Given('a') { } }; end; makers.each(&:a); maker.install"
      })
  void codeThatMayRegisterHidesDefinitionsButNotUses(String code) {
    TestSuite suite = besideOneUnusedAndOneUndefinedStep(code);
    assertThat(suite.gaps()).hasSize(1);
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(unused(suite)).containsExactly("idle");
  }

  @Test
  void aCallThroughAReceiverExcusesOnlyWhatItsPatternMightMatch() {
    assertThat(
            besideOneUnusedAndOneUndefinedStep("me.Given('I open {word}') { }")
                .places("undefined-step"))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def When(text) = nil",
        "def self.Then(text) = nil",
        "define_singleton_method(:Before) { }",
        "class << self; alias_method :When, :puts; end",
        "module Cucumber; module Glue; module Dsl; def x; end; end; end; end",
        "class Cucumber::Glue::StepDefinition; end",
        "def (Cucumber::Glue::Dsl).x; end",
        "Cucumber::Glue::Dsl.prepend(Mine)",
        "eval(File.read('steps.txt'))",
        "instance_eval(code)",
        "send(keyword, 'text') { }",
        "send(\"Giv#{rest}\", 'text') { }",
        "send(\"require_#{how}\", 'more')",
        "def method_missing(name, *all) = Given(*all) { }; send(\"#{site}_step\", 'text')",
        "def north_texts = eval(code); send(\"#{site}_texts\")",
        "def loop_on(n) = (Given(\"x#{n}\") { } if n; loop_on(nil)); loop_on(nil)",
        "begin; (1..9999).each { (1..9999).each { work } }; Given('x') { }; end",
        "Given('broken' do"
      })
  void codeThatTouchesRegistrationWithholdsBothKindsOfFinding(String code) {
    TestSuite suite = besideOneUnusedAndOneUndefinedStep(code);
    assertThat(suite.gaps()).isNotEmpty().allMatch(gap -> gap.startsWith(STEPS + ":1: "));
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void aNameThatIsKnownInPartRunsTheMethodsThatFit() {
    TestSuite suite =
        ruby(
            """
            def north_steps = Given('north') { }
            def north_spares = Given('spare') { }
            send("#{site}_steps")
            """);
    assertThat(suite.patterns()).containsExactly("north");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void identicalPatternsAreDuplicatesWhateverTheGaps() {
    assertThat(ruby("eval(code)\nGiven('a') { 1 }\nGiven('a') { 2 }").places("duplicate-matcher"))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Given(%r=a=) { }", "Given(%r a ) { }"})
  void delimitersThatTheGrammarLacksNeverGiveAFalseFinding(String code) {
    TestSuite suite = ruby(code + "\nGiven('b') { }").steps("a", "b");
    assertThat(suite.gaps()).isNotEmpty();
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Spinach::Features::Login < Spinach::FeatureSteps\n step 'a' do end\n step 'b' do end\nend",
        "class Login < Spinach::FeatureSteps\n Given 'a' do end\n Then 'b' do end\nend",
        "step 'a :thing' do |thing| end"
      })
  void stepsOfOtherRunnersAmongCucumbersAreOneGap(String code) {
    TestSuite suite = ruby(code).file("features/more.rb", "Given('c') { }").steps("a");
    assertThat(suite.patterns()).containsExactly("c");
    assertThat(suite.gaps()).singleElement().asString().contains("Spinach or Turnip");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s = 'ab'; 99.times { s += s }",
        "a = [1]; 99.times { a += a }",
        "p = Pathname('a'); 99.times { p += p }",
        "a = []; a << a; a.flatten; a.join; File.join(a)",
        "def f = f + f; f",
        "module A; include A; B; end; A.x",
        "class << self; alias a b; alias b a; end; a",
        "while true do end; loop { }"
      })
  void runawayCodeEnds(String code) {
    assertThat(ruby(code + "\nGiven('after') { }").patterns()).containsExactly("after");
  }

  @Test
  void deepNestingIsAGap() {
    assertThat(ruby("x = " + "[".repeat(5_000) + "]".repeat(5_000)).gaps())
        .singleElement()
        .asString()
        .contains("nested past the limit");
  }
}
