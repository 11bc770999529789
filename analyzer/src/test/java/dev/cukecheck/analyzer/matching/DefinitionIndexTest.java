package dev.cukecheck.analyzer.matching;

import static dev.cukecheck.analyzer.matching.TestScopes.definition;
import static dev.cukecheck.analyzer.matching.TestScopes.matchers;
import static dev.cukecheck.analyzer.matching.TestScopes.scope;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DefinitionIndexTest {
  private final AtomicInteger compilations = new AtomicInteger();
  private final AtomicInteger attempts = new AtomicInteger();
  private final Runner runner =
      Runner.of(
          "test",
          PatternSyntax.searching(
              new RegexFlavor(this::counted, RegexFlavor.JAVASCRIPT.capabilities())));

  @Test
  void sharedDefinitionsAreCompiledAndTriedOnceThoughEachScopeHasTypesOfItsOwn() {
    List<StepDefinition> shared =
        IntStream.range(0, 50)
            .mapToObj(i -> definition("shared", "I open door " + i + " {int} times").build())
            .toList();
    List<Scope> scopes =
        IntStream.range(0, 40).mapToObj(i -> scope(runner, shared, type("own" + i, "x"))).toList();

    for (ScopeMatcher matcher : matchers(scopes)) {
      assertThat(matcher.match("I open door 7 2 times").matching()).containsExactly(shared.get(7));
    }

    assertThat(compilations).hasValue(50);
    assertThat(attempts).hasValue(1);
  }

  @Test
  void equalPatternsAreTriedOnceAndOnlyInTheirOwnScopes() {
    List<StepDefinition> copies =
        Stream.generate(() -> definition("a", "I log in").build()).limit(100).toList();
    List<ScopeMatcher> matchers =
        matchers(List.of(scope(runner, copies), scope(runner, List.of())));

    assertThat(matchers.getFirst().match("I log in").matching()).isEqualTo(copies);
    assertThat(matchers.getLast().match("I log in").isEmpty()).isTrue();
    assertThat(compilations).hasValue(1);
    assertThat(attempts).hasValue(1);
  }

  @Test
  void oneDefinitionFollowsEachScopesOwnType() {
    List<StepDefinition> paint = List.of(definition("a", "I paint it {colour}").build());
    List<ScopeMatcher> matchers =
        matchers(
            List.of(
                scope(runner, paint, type("colour", "red")),
                scope(runner, paint, type("colour", "blue"))));

    assertThat(matchers)
        .map(matcher -> matcher.match("I paint it red").matching())
        .containsExactly(paint, List.of());
    assertThat(matchers)
        .map(matcher -> matcher.match("I paint it blue").matching())
        .containsExactly(List.of(), paint);
  }

  @Test
  void aLaterVersionTriesAKnownTextOnlyOnItsNewPatterns() {
    DefinitionIndex first = index(null, "I pay {int}", "I pay {word}");
    assertThat(first.match("I pay 3", _ -> true).matching()).hasSize(2);
    attempts.set(0);

    DefinitionIndex same = index(first, "I pay {word}", "I pay {int}");
    assertThat(same.match("I pay 3", _ -> true).matching())
        .map(one -> one.pattern().display())
        .containsExactly("I pay {word}", "I pay {int}");
    assertThat(attempts).hasValue(0);

    DefinitionIndex edited = index(same, "I pay {float}", "I pay {int}");
    assertThat(edited.match("I pay 3", _ -> true).matching())
        .map(one -> one.pattern().display())
        .containsExactly("I pay {float}", "I pay {int}");
    assertThat(attempts).hasValue(1);
  }

  private DefinitionIndex index(@Nullable DefinitionIndex earlier, String... patterns) {
    Scope scope =
        scope(runner, Stream.of(patterns).map(one -> definition("a", one).build()).toList());
    return new DefinitionIndex(
        List.of(scope), List.of(ParameterTypes.of(scope, Set.of(), Map.of())), earlier);
  }

  private static ParameterType type(String name, String regex) {
    return new ParameterType(
        Span.ofLine("types", 1), PartialText.of(name), List.of(PartialText.of(regex)), true, false);
  }

  private StepRegex counted(String source, String flags, Anchoring anchoring) {
    compilations.incrementAndGet();
    StepRegex regex = RegexFlavor.JAVASCRIPT.engine().compile(source, flags, anchoring);
    return new StepRegex(
        regex.structure(),
        text -> {
          attempts.incrementAndGet();
          return regex.engine().match(text);
        });
  }
}
