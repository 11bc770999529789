package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.STEPS;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.definitions;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.glue;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Keyword;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
  @Test
  void keywordsOfEveryDialectRegister() {
    TestSuite suite =
        ruby(
            """
            Given('one') { }
            Angenommen 'two' do end
            Dado(/three/) { }
            假如('four') { }
            Avast!('five') { }
            Etantdonnéque('six') { }
            Then (%r{seven}i) do end
            register_rb_step_definition('eight') { }
            self.When('nine', :helper)
            send(:And, 'ten') { }
            """);
    assertThat(suite.patterns())
        .containsExactly(
            "one", "two", "/three/", "four", "five", "six", "/seven/i", "eight", "nine", "ten");
    assertThat(suite.gaps()).isEmpty();
    assertThat(definitions(suite).get(1).keyword()).isEqualTo(Keyword.GIVEN);
  }

  @Test
  void anEnsureClauseRunsAfterAJump() {
    TestSuite suite =
        ruby(
            """
            def define
              return
            ensure
              Given('last') { }
            end
            define
            """);
    assertThat(suite.patterns()).containsExactly("last");
  }

  @Test
  void whatAnEnsureClauseReturnsMayBeThePattern() {
    TestSuite suite =
        ruby("def word; return 'one'; ensure; return 'two'; end; Given(\"x #{word}\") { }")
            .steps("x two");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void stringsAreReadAsRubyReadsThem() {
    assertThat(
            ruby("""
                    Given("caf\\u00e9 \\u{61 62}") { }
                    Given('caf\\u00e9 it\\'s') { }
                    Given('split ' \\
                          "over " + 'lines') { }
                    Given(<<~TEXT.chomp) { }
                      in a heredoc
                    TEXT
                    Given(%r!a\\!b\\/c!) { }
                    Given(%r|a\\|b|) { }
                    Given("bad \\u{d800}") { }
                    """)
                .patterns())
        .containsExactly(
            "café ab",
            "caf\\u00e9 it's",
            "split over lines",
            "in a heredoc",
            "/a!b\\/c/",
            "/a\\|b/",
            "bad …");
  }

  @Test
  void constantsLoopsAndHelpersAreEvaluated() {
    TestSuite suite =
        ruby(
            """
            NUMBER = /\\d+/
            module Words; COLOURS = %w[red green].freeze; end
            def drink(name) = "I drink #{name.upcase}"
            Given(/^I have (#{NUMBER})$/) { |n| }
            Given(/^it is (#{Words::COLOURS.join('|')})$/) { |c| }
            %w[tea milk gin].each do |name|
              next if name == 'gin'
              Given(drink(name)) { }
            end
            { open: 'opens', shut: 'shuts' }.each { |_, verb| When("it #{verb}") { } }
            (1..2).each { Then(format('step %d', _1)) { } }
            Given(Regexp.new("^#{Regexp.escape('a.b')}$", Regexp::IGNORECASE)) { }
            for word in %i[x y] do Given("for #{word}") { } end
            """);
    assertThat(suite.patterns())
        .containsExactly(
            "/^I have ((?-mix:\\d+))$/",
            "/^it is (red|green)$/",
            "I drink TEA",
            "I drink MILK",
            "it opens",
            "it shuts",
            "step 1",
            "step 2",
            "/^a\\.b$/i",
            "for x",
            "for y");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void whatIsUnknownLeavesAHoleThatExcusesOnlyStepsThatFit() {
    TestSuite suite =
        ruby("Page.all.each { |page| Given(\"I open #{page.name}\") { } }")
            .steps("I open home", "I close it");
    assertThat(suite.patterns()).containsExactly("I open …");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void aListThatMayHaveChangedIsUnknown() {
    assertThat(
            ruby("""
                    names = ['a']
                    names << 'b' if ENV['MORE']
                    names.each { |name| Given("list #{name}") { } }
                    word = +'a'
                    word.gsub!(/a/, 'b')
                    Given("word #{word}") { }
                    """)
                .patterns())
        .containsExactly("list …", "word …");
  }

  @Test
  void capturedRegistrarsAndProvidersRegister() {
    TestSuite suite =
        ruby("""
            local = method(:When)
            again = local
            again.call('one') { }
            register = Provider::GIVEN
            register.('two') { }
            Short = Provider
            Short.given('three') { }
            setup = -> { Given('four') { } }
            setup.call
            """)
            .file(
                "features/support/provider.rb",
                """
                ROOT_GIVEN = method(:Given)
                module Provider
                  GIVEN = ::ROOT_GIVEN
                  def self.given(text, &block) = GIVEN.call(text, &block)
                end
                """);
    assertThat(suite.patterns()).containsExactly("one", "two", "three", "four");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aForwardingHelperIsPlacedWhereThePatternIsWritten() {
    assertThat(
            definitions(
                ruby(
                    """
                    def given_step(text, &handler); Given(text, &handler); end
                    def anchored(text, &handler) = given_step(/^#{text}$/, &handler)
                    def any(...) = When(...)
                    def crud(thing) = Given("I make a #{thing}") { }
                    def uncalled = Given('never') { }
                    given_step('one') { }
                    anchored('two') { }
                    any('three') { }
                    crud('cake')
                    """)))
        .extracting(definition -> definition.span().line() + " " + definition.pattern().display())
        .containsExactly("4 I make a cake", "6 one", "7 /^two$/", "8 three");
  }

  @Test
  void modulesThatExtendTheDslOrHookIntoMainRegister() {
    assertThat(
            ruby("""
                    module Steps
                      extend Cucumber::Glue::Dsl
                      Given('one') { }
                    end
                    module More
                      def self.extended(base) = base.instance_eval { Given('two') { } }
                    end
                    extend More
                    """)
                .patterns())
        .containsExactly("one", "two");
  }

  @Test
  void branchesOfAnUnknownConditionAreNotComparedWithEachOther() {
    TestSuite suite =
        ruby("""
            if ENV['MOBILE']
              Given('I tap') { tap }
            else
              Given('I tap') { click }
            end
            Given('never') { } if false
            """)
            .steps("I tap");
    assertThat(suite.patterns()).containsExactly("I tap", "I tap");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void theRegistrationsSettingNamesFurtherRegistrars() {
    assertThat(ruby("Step('one') { }").settings(s -> s.registrations(List.of("Step"))).patterns())
        .containsExactly("one");
  }

  @Test
  void beforeCucumber3AStringIsNoExpression() {
    TestSuite suite =
        ruby("Given('I have $count (ripe) cukes') { |n| }\nGiven('a {b}') { }")
            .file("Gemfile.lock", "GEM\n  specs:\n    cucumber (2.4.0)\n")
            .steps("I have 3 (ripe) cukes", "a {b}");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @Test
  void parameterTypesAreReadFromSourceAheadOfTheSetting() {
    TestSuite suite =
        ruby("""
            SIZES = %w[small large]
            ParameterType(name: 'colour', regexp: /red|blue/, transformer: ->(s) { obj.send(s) })
            ParameterType({ name: 'size', regexp: SIZES + [/\\d+/], transformer: proc { }, prefer_for_regexp_match: true })
            Given('a {size} {colour} ball') { |size, colour| }
            """)
            .settings(s -> s.parameterTypes(Map.of("colour", "green")))
            .steps("a small red ball", "a 12 blue ball", "a large green ball");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name: 'colour', regexp: /red/i",
        "name: 'colour', regexp: Colours.all",
        "name: NAME, regexp: /red/"
      })
  void aParameterTypeThatIsNotKnownIsAGapAndNoFinding(String options) {
    TestSuite suite =
        ruby("ParameterType("
                + options
                + ", transformer: -> { })\nGiven('a {colour} ball') { |c| }")
            .steps("a RED ball");
    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(suite.gaps()).isNotEmpty();
  }

  @Test
  void anOldTransformCanBeInterpolated() {
    assertThat(
            ruby("N = Transform(/^(\\d+)$/) { |n| n.to_i }\nGiven(/^I have (#{N})$/) { |n| }")
                .patterns())
        .containsExactly("/^I have ((?:\\d+))$/");
  }

  @Test
  void hooksKeepTheirNamesAndTags() {
    assertThat(
            glue(ruby("Before('@a', '~@b,@c', name: 'set up') { }\nAfterAll { }\nAround { }"))
                .hooks())
        .extracting(hook -> hook.type() + "|" + hook.name() + "|" + hook.tagExpression().display())
        .containsExactly("BEFORE_TEST_CASE|set up|(@a) and (not @b or @c)", "AFTER_TEST_RUN||");
  }

  @Test
  void regexesAreMatchedByRubysRules() {
    TestSuite suite =
        ruby("""
            Given(/^(?!.*never)I (\\w+) and \\1$/) { |a| }
            Given(/^STRASSE$/i) { }
            Given(/a++b/) { }
            """)
            .steps("I run and run", "Straße", "I run and hop");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
    assertThat(suite.places("unused-definition")).containsExactly(STEPS + ":3");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void theOrderOfFlagsIsIrrelevantButEncodingFlagsAreNot() {
    assertThat(ruby("Given(/a/mi) { 1 }\nGiven(/a/imo) { 2 }").places("duplicate-matcher"))
        .hasSize(1);
    assertThat(ruby("Given(/a/u) { 1 }\nGiven(/a/n) { 2 }").places("duplicate-matcher")).isEmpty();
  }

  @Test
  void namedCapturesAndEscapedSpacesAreNormalized() {
    assertThat(
            ruby("Given(/^a\\ (?<n>\\d+)$/) { |n| 1 }\nGiven(/^a (?'m'\\d+)$/) { |n| 2 }")
                .places("normalized-matcher"))
        .hasSize(1);
  }

  @Test
  void aBlockThatTakesEachDollarNameIsForAnOldCucumber() {
    TestSuite suite =
        ruby("Given('I have $n cukes') { |n| }\nGiven('I pay $USD') { }\nGiven('I owe $US{int}') { |n| }")
            .steps("I have 3 cukes", "I pay $USD", "I owe $US3", "I pay nothing");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:6");
  }

  @Test
  void patternsMayBeJoinedZippedAndTidied() {
    TestSuite suite =
        ruby(
            """
            Given(/^(#{%w[a b] * '|'})$/) { |x| }
            %w[c].zip(%w[d]).each { |x, y| Given("#{x} #{y}") { } }
            Given("e\\n  f".gsub(/\\s+/, ' ')) { }
            Given(Regexp.new('g', Regexp::IGNORECASE | Regexp::MULTILINE)) { }
            """);
    assertThat(suite.patterns()).containsExactly("/^(a|b)$/", "c d", "e f", "/g/im");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          "pay <sum> now".gsub(/<[a-z]+>/, 'it')  ¦ pay it now
          "pay (12) now".sub(/ \\(\\d+\\)/, '')   ¦ pay now
          "pay: now".gsub(/[^\\w ]/, '')          ¦ pay now
          "pay now".gsub(/[[:space:]]/, '')       ¦ …
          "pay <#{sum}> now".gsub(/<[a-z]+>/, '') ¦ …
          """)
  void aPlainRegexReplacesInAKnownText(String text, String pattern) {
    assertThat(ruby("Given(" + text + ") { }").patterns()).containsExactly(pattern);
  }
}
