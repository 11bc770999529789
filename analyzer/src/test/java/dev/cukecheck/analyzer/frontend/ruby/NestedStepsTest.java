package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.STEPS;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.unused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestedStepsTest {
  private static final String TARGETS =
      """
      Given(/^I log in as Ann$/) { ann }
      Given(/^I log in as Bob$/) { bob }
      Given(/^I leave$/) { leave }
      """;
  private static final String BOB = "/^I log in as Bob$/";
  private static final String LEAVE = "/^I leave$/";

  private static TestSuite handler(String body) {
    return ruby(TARGETS + "Given('go') do\n" + body + "\nend\n").steps("go");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "step 'I log in as Ann'",
        "step(%(I log in as Ann), table)",
        "world.step 'I log in as Ann'",
        "send(:step, 'I log in as Ann')",
        "Given 'I log in as Ann'",
        "steps %{\n Given I log in as Ann\n | a |\n # And I leave\n}",
        "steps <<-'G'\n * I log in as Ann\n \"\"\"\n And I leave\n \"\"\"\n G",
        "steps <<~G\n  Angenommen I log in as Ann\nG",
        "name = 'Ann'; step \"I log in as #{name}\"",
        "%w[Ann].each { |name| step \"I log in as #{name}\" }",
        "within(form) { step 'I log in ' + 'as Ann' if signed_out? }",
        "step 'I log in as Ann' if false",
        "steps \"Given I log in as Ann\\n stray words\"",
        "steps 'I leave'; steps \"a description\\nGiven I log in as Ann\"",
        "step format('I %{verb} in as %<name>s', name: 'Ann', verb: 'log')",
        "step 'I log in as %<name>s' % { name: 'Ann' }",
        "1.step(10, 2); (0..n).step(size); page.step(2); step 'I log in as Ann'"
      })
  void aKnownTextUsesJustItsDefinition(String body) {
    TestSuite suite = handler(body);
    assertThat(unused(suite)).containsExactly(BOB, LEAVE);
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "step \"I log in as #{@user}\"",
        "steps \"Given I log in as #{user.name}\"",
        "steps \"Given I log in as #{user}:\\n#{table}\"; step \"I log in as #{user}\"",
        "step \"I log in as #{admin? ? 'Ann' : 'Bob'}\"",
        "text = 'I log in as '; text << name; step text",
        "step \"I  log in as #{title} #{name}\".gsub(/  +/, ' ')",
        "step \"I log\\n in as #{title} #{name}\".squish",
        "step \"I log in as [&#{name}\".gsub('[&&', '')",
        "step format('I log in as %<name>-3s', name: 'Ann')",
        "step format('I log in as %<name>s', details)",
        "name = 'Ann'; users.each { |user| name = user }; step \"I log in as #{name}\"",
        "step({ a: 'I log in as Ann', b: 'I log in as Bob' }[key])"
      })
  void aComputedTextExcusesOnlyWhatItCouldBe(String body) {
    assertThat(unused(handler(body))).containsExactly(LEAVE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "step text",
        "steps File.read(path)",
        "steps \"Given go\\n#{more}\"",
        "texts.each(&method(:step))",
        "world.step(text)"
      })
  void aWhollyUnknownTextExcusesEverythingAndIsAGap(String body) {
    TestSuite suite = handler(body);
    assertThat(unused(suite)).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().startsWith(STEPS + ":5");
  }

  @Test
  void aWrapperIsResolvedFromTheTextsThatItMatched() {
    TestSuite suite =
        ruby(TARGETS + "When(/^(.*)within (.*)$/) { |inner, _| within { step inner.strip } }")
            .steps("I log in as Ann within the form within the page");
    assertThat(unused(suite)).containsExactly(BOB, LEAVE);
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void anExpressionCanBeAWrapper() {
    TestSuite suite =
        ruby(TARGETS
                + """
            ParameterType(name: 'date', regexp: /(\\w+( \\d{2,}?)?)/, transformer: -> { })
            When('{} on {date}') { |inner, _| step inner }
            """)
            .steps("I leave on May 27");
    assertThat(unused(suite)).containsExactly("/^I log in as Ann$/", BOB);
  }

  @Test
  void aTextWithAHoleKeepsItsKnownPartsThroughAWrapper() {
    assertThat(
            unused(
                ruby(TARGETS
                        + """
                    When(/^(.*) within (.*)$/) { |inner, _| step inner }
                    When(/^I confirm after (.*)$/) { |inner| step inner }
                    Given('go') { step "#{who} sings"; step "I confirm after I log in as #{who} within a" }
                    """)
                    .steps("go")))
        .containsExactly(LEAVE);
  }

  @Test
  void capturesAndLiteralsAreFollowedThroughHelpers() {
    TestSuite suite =
        ruby(TARGETS
                + "Given('I am {word}') { |name| log_in(name) }\nBefore { quietly('I leave') }")
            .file(
                "features/support/helpers.rb",
                """
                module Helpers
                  def log_in(name) = quietly("I log in as #{name}")
                  def quietly(text) = silence { run text }
                  alias run step
                end
                World(Helpers)
                """)
            .steps("I am Ann");
    assertThat(unused(suite)).containsExactly(BOB);
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Given('I am {word}', :log_in)",
        "Given('I am {word}') { |name| send(\"log_#{way}\", other) }",
        "Transform(/^Ann$/) { 'Bob' }\nGiven(/^I am (.*)$/) { |name| log_in(name) }",
        "ParameterType(name: 'n', regexp: /A\\w+/, transformer: -> { })\nGiven(/^I am (A\\w+)$/) { |name| log_in(name) }",
        "later = 'Ann'\nBefore { later = 'Bob' }\nGiven('I am Ann') { log_in(later) }"
      })
  void anArgumentThatMayBeAnythingIsAHole(String code) {
    assertThat(
            unused(
                ruby(TARGETS + "def log_in(name) = step(\"I log in as #{name}\")\n" + code)
                    .steps("I am Ann")))
        .containsExactly(LEAVE);
  }

  @Test
  void callsThatNothingReachesStillCount() {
    assertThat(
            unused(
                ruby(TARGETS + "def spare(name) = step(\"I log in as #{name}\")").steps("I leave")))
        .isEmpty();
  }

  @Test
  void aRecursiveHelperPutsOnlyItsOwnTextsInDoubt() {
    TestSuite suite =
        handler("again('Ann'); text = 'go'; step text")
            .file(
                "features/support/a.rb",
                "def again(name) = (step(\"I log in as #{name}\"); again(name.succ))");
    assertThat(unused(suite)).containsExactly(LEAVE);
  }

  @Test
  void aLiteralThatMatchesNothingIsReported() {
    assertThat(handler("step 'I fly'\nsteps %{\n When I swim\n}").places("undefined-nested-step"))
        .containsExactly(STEPS + ":5", STEPS + ":6");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wizard.step 'I fly'",
        "step(\"I #{a ? 'fly' : 'leave'}\")",
        "v = 'fly'; step \"I #{v}\" if never"
      })
  void aTextThatMayNeverReachCucumberIsNotReported(String body) {
    assertThat(handler(body).places("undefined-nested-step")).isEmpty();
  }

  @Test
  void aMethodOfTheProgramsOwnThatIsNamedStepIsNotReported() {
    assertThat(
            handler("step 'Opening'")
                .file("features/support/a.rb", "def step(title) = puts(title)")
                .places("undefined-nested-step"))
        .isEmpty();
  }

  @Test
  void nestedStepsMakeNoAmbiguity() {
    assertThat(
            handler("step 'I leave'")
                .file("features/more.rb", "Given(/leave/) { x }")
                .places("ambiguous-step"))
        .isEmpty();
  }

  @Test
  void aTextThatOneDefinitionAlwaysTakesCanRunNoOther() {
    TestSuite suite =
        handler("step %(I fill \"name_#{a}\" with \"#{b}\")")
            .file(
                "features/more.rb",
                """
                Given('I fill {string} with {string}') { |a, b| fill }
                Given(/^I (.*)ban "(.*)"$/) { |a, b| ban }
                Given(/skip/) { skip }
                """);
    assertThat(unused(suite)).contains("/^I (.*)ban \"(.*)\"$/", "/skip/").hasSize(5);
    assertThat(suite.gaps()).isEmpty();
    assertThat(unused(suite.file("cucumber.yml", "default: --guess"))).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Given(/^I log in as (\\S*)$/) { |a| }\nGiven('I log in as no one') { }",
        "Given(/^I log in as ([^\"]*)$/) { |a| }\nGiven('I log in as \"me\"') { }",
        "Given(/^I log in as (.+)$/) { |a| }\nGiven('I log in as ') { }",
        "Given(/^I log in as (.*)$/) { |a| } if ENV['A']"
      })
  void aDefinitionThatTakesOnlySomeValuesLeavesTheOthersInDoubt(String code) {
    assertThat(unused(handler("step \"I log in as #{@user}\"").file("features/more.rb", code)))
        .containsExactly(LEAVE);
  }

  @Test
  void aClassThatRailsAutoloadsCallsStepsToo() {
    TestSuite suite =
        handler("LoginFlow.new(self).run")
            .file(
                "app/flows/login_flow.rb",
                "class LoginFlow\n def run = @world.step('I log in as Ann')\nend")
            .file(
                "app/flows/exit_flow.rb", "class ExitFlow\n def run = @world.step('I leave')\nend");
    assertThat(unused(suite)).containsExactly(BOB, LEAVE);
  }

  @Test
  void helpersThatAllReachEachOtherAreEvaluatedWithinTheBudget() {
    TestSuite suite =
        handler("log_in('Ann')")
            .file(
                "features/support/a.rb",
                "def log_in(name) = (step(\"I log in as #{name}\"); relay0(name))\n"
                    + IntStream.range(0, 20)
                        .mapToObj(n -> "def relay" + n + "(name) = send(next_one, name)\n")
                        .collect(Collectors.joining()));
    assertThat(unused(suite)).containsExactly(BOB, LEAVE);
  }
}
