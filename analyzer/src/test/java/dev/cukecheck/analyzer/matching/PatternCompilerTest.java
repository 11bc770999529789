package dev.cukecheck.analyzer.matching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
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
          new PatternCompiler(null)
              .matcherOf(
                  StepPattern.expression(source),
                  types(
                      new PatternSyntax(
                          RegexFlavor.JAVA, Anchoring.WHOLE, CucumberExpressions.LOCALIZED),
                      Glue.NONE,
                      Map.of()));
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
            compile(RegexFlavor.JAVASCRIPT, false, StepPattern.expression("I pay {int"));

    assertThat(matcher.reason()).contains("does not have a matching '}'");
    assertThat(matcher.couldMatch(PartialText.of("I pay 5"))).isTrue();
    assertThat(matcher.couldMatch(PartialText.of("I leave"))).isFalse();
  }

  @Test
  void aTypeIsUndefinedOnlyWhereNoGapCouldHideIt() {
    StepPattern pattern = StepPattern.expression("a {colour} car");

    assertThat(compile(RegexFlavor.RUBY, false, pattern))
        .isInstanceOf(StepMatcher.UndefinedTypes.class);
    assertThat(compile(RegexFlavor.RUBY, true, pattern))
        .isInstanceOf(StepMatcher.Approximate.class);
  }

  @Test
  void aConfiguredTypeStandsInOnlyWhereTheSourceIsUnknown() {
    var known =
        new ParameterType(
            PLACE, PartialText.of("colour"), List.of(PartialText.of("red")), true, false);
    var unknown =
        new ParameterType(PLACE, PartialText.of("size"), List.of(PartialText.UNKNOWN), true, false);
    ParameterTypes types =
        types(
            PatternSyntax.searching(RegexFlavor.JAVASCRIPT),
            Glue.NONE.withParameterTypes(List.of(known, unknown)),
            Map.of("colour", "blue", "size", "big"));
    var matcher =
        (StepMatcher.Exact)
            new PatternCompiler(null)
                .matcherOf(StepPattern.expression("a {size} {colour} car"), types);

    assertThat(matcher.matches("a big red car")).isTrue();
    assertThat(matcher.matches("a big blue car")).isFalse();
  }

  private static StepMatcher compile(RegexFlavor flavor, boolean unseenCode, StepPattern pattern) {
    Gap gap =
        Gap.of(Gap.Kind.UNRESOLVED, PLACE, "unread", "Read it.")
            .hidingDefinitionsOf(PartialText.UNKNOWN);
    Glue glue = unseenCode ? Glue.ofGaps(List.of(gap)) : Glue.NONE;
    return new PatternCompiler(null)
        .matcherOf(pattern, types(PatternSyntax.searching(flavor), glue, Map.of()));
  }

  private static ParameterTypes types(
      PatternSyntax syntax, Glue glue, Map<String, String> configured) {
    return ParameterTypes.of(
        new Scope("test", Runner.of("test", syntax), glue, List.of(), "en"),
        Set.of("en"),
        configured);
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
