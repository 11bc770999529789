package dev.cukecheck.analyzer.matching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PatternCompilerTest {
  private static final Span PLACE = Span.ofLine("steps.js", 1);

  @Test
  void expressionsAgreeWithTheOfficialLibrary() {
    var official = new ExpressionFactory(new ParameterTypeRegistry(Locale.ENGLISH));
    var random = new Random(4);
    List<String> pieces =
        List.of(
            "a",
            "b",
            " ",
            " ",
            "a/b",
            "(b)",
            "{int}",
            "{float}",
            "{word}",
            "{string}",
            "{}",
            "{nope}",
            "(",
            ")",
            "/",
            "{",
            "\\(",
            "\\/",
            "\\",
            ".",
            "*",
            "é");
    List<String> characters =
        List.of("a", "b", " ", "1", "-2", "1,000.5", "\"x\"", "'y'", "(", "/", ".", "é");
    int matches = 0;
    for (int i = 0; i < 3_000; i++) {
      String source = "x" + join(random, pieces);
      StepMatcher ours =
          compiler(RegexFlavor.JAVA, false).matcherOf(StepPattern.expression(source));
      Optional<Expression> theirs = create(official, source);
      assertThat(ours instanceof StepMatcher.Exact).as(source).isEqualTo(theirs.isPresent());
      for (int j = 0; theirs.isPresent() && j < 10; j++) {
        String text = "x" + join(random, characters);
        Optional<List<String>> expected =
            theirs
                .get()
                .match(text)
                .map(
                    arguments ->
                        arguments.stream()
                            .map(argument -> argument.getGroup().getValue())
                            .toList());
        assertThat(
                ((StepMatcher.Exact) ours)
                    .arguments(text)
                    .map(arguments -> arguments.stream().map(Argument::value).toList()))
            .as("%s on %s", source, text)
            .isEqualTo(expected);
        matches += expected.isPresent() ? 1 : 0;
      }
    }
    assertThat(matches).isGreaterThan(300);
  }

  @Test
  void anInvalidExpressionNamesItsCauseAndStillExcusesItsOwnSteps() {
    var matcher =
        (StepMatcher.Invalid)
            compiler(RegexFlavor.JAVASCRIPT, false).matcherOf(StepPattern.expression("I pay {int"));

    assertThat(matcher.reason()).contains("does not have a matching '}'");
    assertThat(matcher.couldMatch(PartialText.of("I pay 5"))).isTrue();
    assertThat(matcher.couldMatch(PartialText.of("I leave"))).isFalse();
  }

  @Test
  void aTypeIsUndefinedOnlyWhereNoGapCouldHideIt() {
    StepPattern pattern = StepPattern.expression("a {colour} car");

    assertThat(compiler(RegexFlavor.RUBY, false).matcherOf(pattern))
        .isInstanceOf(StepMatcher.UndefinedTypes.class);
    assertThat(compiler(RegexFlavor.RUBY, true).matcherOf(pattern))
        .isInstanceOf(StepMatcher.Approximate.class);
  }

  @Test
  void aConfiguredTypeStandsInOnlyWhereTheSourceIsUnknown() {
    var known =
        new ParameterType(
            PLACE, PartialText.of("colour"), List.of(PartialText.of("red")), true, false);
    var unknown =
        new ParameterType(PLACE, PartialText.of("size"), List.of(PartialText.UNKNOWN), true, false);
    var key =
        new ParameterTypes.Key(RegexFlavor.JAVASCRIPT, List.of(known, unknown), List.of(), false);
    var compiler =
        new PatternCompiler(
            new ParameterTypes(key, Map.of("colour", "blue", "size", "big")), false);

    var matcher =
        (StepMatcher.Exact) compiler.matcherOf(StepPattern.expression("a {size} {colour} car"));

    assertThat(matcher.matches("a big red car")).isTrue();
    assertThat(matcher.matches("a big blue car")).isFalse();
  }

  private static PatternCompiler compiler(RegexFlavor dialect, boolean unseenCode) {
    return new PatternCompiler(
        new ParameterTypes(
            new ParameterTypes.Key(
                dialect, List.of(), ParameterTypes.floats(dialect, Set.of("en")), unseenCode),
            Map.of()),
        false);
  }

  private static Optional<Expression> create(ExpressionFactory factory, String source) {
    try {
      return Optional.of(factory.createExpression(source));
    } catch (CucumberExpressionException e) {
      return Optional.empty();
    }
  }

  private static String join(Random random, List<String> pieces) {
    return random
        .ints(random.nextInt(5), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(Collectors.joining());
  }
}
