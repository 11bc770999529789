package dev.cukecheck.analyzer.frontend.ruby;

import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.definitions;
import static dev.cukecheck.analyzer.frontend.ruby.RubySuite.ruby;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RubyHandlersTest {
  private static final String DUPLICATE = "duplicate-handler";
  private static final String PARAMETER = "parameterization-candidate";
  private static final String NEAR = "near-duplicate-step";

  private static TestSuite pair(String before, String first, String second) {
    return ruby(
        before
            + "\nGiven('I press the button 1') "
            + first
            + "\nGiven('I press the button 2') "
            + second);
  }

  private static List<Optional<Code.Lambda>> code(TestSuite suite) {
    return definitions(suite).stream().map(each -> each.handler().map(Handler::code)).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '\0',
      value = {
        "{ |a| b = find(a); b.go } ~ do |x| y = find x; y.go() end",
        "{ helper.run } ~ { helper().run }",
        "{ |a| go(a) } ~ { go(_1) }",
        "{ go('a', k: 1) } ~ { go(\"\\x61\", :k => 1) }",
        "{ go(LIMIT, NAME) } ~ { go(3, 'a') }",
        "{ go if ready } ~ { if ready then go end }",
        "{ list.each { |a| go(a, shared) } } ~ { list.each { |b| go(b, shared) } }",
        "{ list.each { |shared| shared = 1 } } ~ { list.each { |b| b = 1 } }",
        "do go; rescue => a; log(a) end ~ do go; rescue => b; log(b) end",
        "{ for a in list do go(a) end } ~ { for b in list do go(b) end }"
      })
  void layoutAndTheNamesOfLocalsDoNotMatter(String first, String second) {
    assertThat(code(pair("LIMIT = 3; NAME = 'a'.freeze; shared = []", first, second)))
        .doesNotContain(Optional.empty())
        .satisfies(both -> assertThat(both.getFirst()).isEqualTo(both.getLast()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '\0',
      value = {
        "{ |a| go(a) } ~ { |b| go(a) }",
        "{ go(shared) } ~ { go(other) }",
        "{ shared = 1 } ~ { own = 1 }",
        "{ page.go } ~ { page&.go }",
        "{ @a = 1 } ~ { @b = 1 }",
        "{ a; b } ~ { b; a }",
        "{ go if ready } ~ { go unless ready }",
        "{ go(1..) } ~ { go(..1) }",
        "{ go(:a) } ~ { go('a') }",
        "{ @n += 1 } ~ { @n -= 1 }",
        "{ |a| go(a:) } ~ { |b| go(a:) }",
        "{ go(LOOSE) } ~ { go('a') }",
        "{ go(TWICE) } ~ { go(2) }",
        "{ go(__LINE__) } ~ { go(__LINE__) }",
        "{ go(\"a#{b}\") } ~ { go(\"a#{c}\") }",
        "{ f = -> { a }; f.call } ~ { f = -> { b }; f.call }",
        "{ expect(a).to eq(1) } ~ { expect(a).not_to eq(1) }"
      })
  void everythingElseDoes(String first, String second) {
    assertThat(code(pair("LOOSE = 'a'; TWICE = 1; TWICE = 2; shared = other = 1", first, second)))
        .doesNotContain(Optional.empty())
        .doesNotHaveDuplicates();
  }

  @Test
  void heredocsAreComparedByTheirText() {
    String heredoc = "do\n  write <<~A\n    %s\n  A\nend";
    assertThat(pair("", heredoc.formatted("a"), heredoc.formatted("a")).places(DUPLICATE))
        .hasSize(1);
    assertThat(pair("", heredoc.formatted("a"), heredoc.formatted("b")).places(DUPLICATE))
        .isEmpty();
  }

  @Test
  void theTopLevelLocalsOfTwoFilesAreDifferentThings() {
    String file = "shared = []\nGiven('%s') { go(shared) }";
    assertThat(
            ruby(file.formatted("a")).file("features/b.rb", file.formatted("b")).places(DUPLICATE))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h = -> { go }; Given('a', &h); Given('b', &h)",
        "Given('a', &proc { go }); Given('b') { go }",
        "def go = work; Given('a', &method(:go)); Given('b', &method(:go))",
        "Given('a', :go); Given('b', :go)"
      })
  void lambdasMethodsAndSymbolsAreHandlers(String code) {
    assertThat(ruby(code).settings(s -> s.allDuplicateHandlers(true)).places(DUPLICATE)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Given('a') { binding.local_variable_get(:a) }",
        "Given('a') { def go; end }",
        "Given('a') { value => { a: }; go(a) }",
        "%w[a b].each { |name| Given(name) { go } }",
        "->(name) { Given('a') { go(name) } }.call(1)",
        "class Page; def go = work; end; Given('a', &Page.new.method(:go))",
        "Given('a', :go, on: :page)",
        "Given('a', &handler)"
      })
  void handlersThatDependOnMoreThanTheirTextAreRegisteredButNotCompared(String code) {
    assertThat(code(ruby(code))).isNotEmpty().allMatch(Optional::isEmpty);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ }",
        "{ pending }",
        "{ todo('soon') }",
        "{ not_implemented }",
        "{ next pending }",
        "{ raise Cucumber::Pending }",
        "{ fail 'todo' }"
      })
  void pendingHandlersAreNoCopies(String block) {
    assertThat(pair("", block, block).places(DUPLICATE)).isEmpty();
  }

  @Test
  void handlersThatDifferInAValueCouldTakeAParameter() {
    assertThat(pair("", "{ press('1') }", "{ press('2') }").places(PARAMETER)).hasSize(1);
  }

  @Test
  void handlersThatShareMostActionsAreNearDuplicates() {
    String steps =
        "Given('I save the draft') { fill; page.save; wait }\nGiven('I save draft') { %s }";
    assertThat(ruby(steps.formatted("fill; page.save; wait; reload")).places(NEAR)).hasSize(1);
    assertThat(ruby(steps.formatted("fill; page.close; wait")).places(NEAR)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      value = {
        "{ expect(find(a)).to eq(1) } ~ { expect(find(a)).to eq(2) }",
        "{ expect(a.b.c.d).to be_up } ~ { expect(a.b.c.d).not_to be_up }",
        "{ a.b.c.should == 1 } ~ { a.b.c.should == 2 }",
        "{ assert_equal 1, a.b.c } ~ { assert_equal 2, a.b.c }"
      })
  void checksThatExpectDifferentThingsAreNotAlike(String first, String second) {
    assertThat(pair("", first, second).analyze().faults()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Checks.expect", "Short.expect", "check.call"})
  void configuredAssertionModulesAreTrusted(String factory) {
    TestSuite suite =
        pair(
                "require 'checks'; Short = Checks; check = Checks.method(:expect)",
                "{ " + factory + "(a).to_be(1); settle }",
                "{ " + factory + "(a).to_be(2); settle }")
            .file("lib/checks.rb", "module Checks; def self.expect(value) = Check.new(value); end");
    assertThat(suite.places(PARAMETER)).hasSize(1);
    assertThat(suite.settings(s -> s.assertionModules(List.of("checks"))).analyze().faults())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      value = {
        "Given('a') { } ~ 0 ~ 0",
        "Given('a') { |a, (b, c); d| } ~ 2 ~ 2",
        "Given('a') { |a, b = 1| } ~ 1 ~ 1",
        "Given('a') { |a, *b| } ~ 1 ~ 2147483647",
        "Given('a') { go(_2) } ~ 2 ~ 2",
        "Given('a') { go(it) } ~ 0 ~ 1",
        "Given('a', &->(a, b = 1) { }) ~ 1 ~ 2",
        "Given('a', :go) ~ 0 ~ 2147483647"
      })
  void arityIsThatOfTheBlock(String code, int min, int max) {
    assertThat(definitions(ruby(code)).getFirst().arity()).isEqualTo(new Arity(min, max));
  }
}
