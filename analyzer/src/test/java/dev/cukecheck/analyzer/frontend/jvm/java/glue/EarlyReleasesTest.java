package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds our reading of patterns to the jar that each early Cucumber-JVM depends on. */
class EarlyReleasesTest {
  private static final String LIBRARY = "io.cucumber.cucumberexpressions.";
  private static final int PATTERNS = 2_000;
  private static final int TEXTS_OF_A_PATTERN = 6;

  /** A piece of a pattern, and then texts that it might match. */
  private static final List<List<String>> PIECES =
      """
      owl;owl
      é;é
      ~;~
      ~;~;
      ~a/b~;~a~;~b~;~a/b~
      /;/;
      \\/;/;\\/
      (s);s;;(s)
      (is/are);is;are;;is/are
      (a b)/(c);a b;c;
      \\(x);(x);x;\\x;\\
      (\\d+);12;;\\d+;d
      ([^"]*);any;;[^"]*
      (1|2);1;;1|2
      (;(;
      );)
      {;{
      };}
      {};any thing;;{}
      {int};-3;4;x
      {word};one;é;a-b;a b
      {float};1.5;3;1,5;1,000.5;.5;+2;1E3;2.5E-3;
      {bigdecimal};0.25;7
      {string};"a b";'c';"a\\"b";d
      {in.t};1
      {unknown};x
      \\{int};{int};1
      \\;\\;
      .;.;x
      $;$;
      ^;^;
      ?;?;
      [;[
      |;|;
      """
          .replace('~', ' ')
          .lines()
          .map(line -> List.of(line.split(";", -1)))
          .toList();

  @ParameterizedTest
  @CsvSource({
    "3.0.2, 5.0.19",
    "4.0.1, 6.1.0",
    "4.2.6, 6.2.0",
    "4.8.1, 7.0.2",
    "5.7.0, 8.3.1",
    "6.11.0, 10.3.0"
  })
  void refusesAndMatchesAsTheRealLibraryDoes(String cucumber, String library) throws Exception {
    Release release = Release.of(Optional.of(cucumber), cucumber.compareTo("5") < 0);
    URL jar = getClass().getResource("/early-expressions/cucumber-expressions-" + library + ".jar");
    var random = new Random(1);
    var outcomes = new ArrayList<Boolean>();
    try (var loader = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader())) {
      Class<?> registry = loader.loadClass(LIBRARY + "ParameterTypeRegistry");
      Object factory =
          loader
              .loadClass(LIBRARY + "ExpressionFactory")
              .getConstructor(registry)
              .newInstance(registry.getConstructor(Locale.class).newInstance(Locale.ENGLISH));
      for (int i = 0; i < PATTERNS; i++) {
        List<List<String>> pieces =
            random.ints(1 + random.nextInt(5), 0, PIECES.size()).mapToObj(PIECES::get).toList();
        String pattern = pieces.stream().map(List::getFirst).collect(Collectors.joining());
        if (release == Release.V3 && pattern.matches(".*/.*\\[\\^.*")) {
          // This can leave a parenthesis within a class, on which that library's own parser
          // crashes.
          continue;
        }
        Optional<Pattern> real = real(factory, pattern);
        Optional<StepRegex> ours = ours(release, pattern);
        assertThat(ours.isPresent()).as("accepts `%s`", pattern).isEqualTo(real.isPresent());
        for (int j = 0; real.isPresent() && j < TEXTS_OF_A_PATTERN; j++) {
          String text =
              pieces.stream()
                  .map(piece -> piece.get(1 + random.nextInt(piece.size() - 1)))
                  .collect(Collectors.joining());
          outcomes.add(real.get().matcher(text).matches());
          assertThat(!ours.orElseThrow().engine().match(text).isEmpty())
              .as("`%s` as /%s/ matches `%s`", pattern, real.get(), text)
              .isEqualTo(outcomes.getLast());
        }
      }
    }
    assertThat(outcomes).filteredOn(matched -> matched).hasSizeGreaterThan(PATTERNS / 2);
    assertThat(outcomes).filteredOn(matched -> !matched).hasSizeGreaterThan(PATTERNS / 2);
  }

  private static Optional<Pattern> real(Object factory, String pattern) throws Exception {
    try {
      Object made =
          factory.getClass().getMethod("createExpression", String.class).invoke(factory, pattern);
      return Optional.of((Pattern) made.getClass().getMethod("getRegexp").invoke(made));
    } catch (InvocationTargetException _) {
      return Optional.empty();
    }
  }

  private static Optional<StepRegex> ours(Release release, String written) {
    PatternSyntax syntax = release.runner().syntax();
    StepPattern pattern = release.pattern(PartialText.of(written));
    Map<String, List<String>> types = syntax.expressions().builtInTypes(Set.of());
    try {
      if (pattern.kind() == StepPattern.Kind.REGEX) {
        return Optional.of(syntax.compile(pattern.text().display(), ""));
      }
      // An undefined type gets a regex that is refused.
      String regex =
          syntax
              .expressions()
              .toRegex(written, name -> Objects.requireNonNullElse(types.get(name), List.of("*")));
      return Optional.of(syntax.compile(regex, syntax.expressions().flags()));
    } catch (InvalidRegexException _) {
      return Optional.empty();
    }
  }
}
