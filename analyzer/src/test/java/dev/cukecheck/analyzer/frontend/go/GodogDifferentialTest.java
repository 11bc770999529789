package dev.cukecheck.analyzer.frontend.go;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.frontend.go.source.GoLiterals;
import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random suites, analyzed here and run by the godog that the Go example pins. */
class GodogDifferentialTest {
  private static final int SUITES = 60;
  private static final int DEFINITIONS = 12;
  private static final int SCENARIOS = 40;
  private static final List<String> REGEX_PIECES =
      words(
          """
          a b A é ␣ . .* .+? \\d \\w \\W \\s \\S \\b \\B \\. [ab] [^a] []a] [a&&b] [[:alpha:]] [[:^digit:]] [\\d\\s-]
          \\pL \\p{Greek} \\PL \\x41 \\x{e9} \\101 \\Qa.\\E a? b* a+ b{2} a{,2} {x} (a) (b|) (\\w+) (?:a|é)+
          ((a)|1) (?i) (?i:é) (?U) (?s:.) " `
          """);
  private static final List<String> TEXT_PIECES =
      words("a a a b b b A B é É λ 1 ␣ . & ] {x} {,2} \" ` 🥒");
  private static final String HEAD =
      """
      package main

      import (
        "errors"
        "fmt"
        "io"
        "regexp"
        "runtime"
        "strings"

        "github.com/cucumber/godog"
      )

      var ran string

      // The handler of a definition notes the line that registered it.
      func here() func() {
        _, _, line, _ := runtime.Caller(1)
        return func() { ran = fmt.Sprint(line) }
      }

      func run(path, tags string, strict bool, steps func(*godog.ScenarioContext)) {
        godog.TestSuite{
          ScenarioInitializer: func(ctx *godog.ScenarioContext) {
            ctx.Step(regexp.MustCompile("^§$"), func() {})
            steps(ctx)
            ctx.AfterScenario(func(scenario *godog.Scenario, err error) {
              if errors.Is(err, godog.ErrUndefined) {
                ran = "undefined"
              } else if err != nil && strings.Contains(err.Error(), "ambiguous") {
                ran = "ambiguous"
              }
              fmt.Println(scenario.Name, ran)
            })
          },
          Options: &godog.Options{Format: "progress", Output: io.Discard, Paths: []string{path}, Tags: tags, Strict: strict},
        }.Run()
      }

      func main() {
      """;

  private final Random random = new Random(19);

  @Test
  void eachStepRunsTheSameDefinition(@TempDir Path root) throws Exception {
    assumeTrue("true".equals(System.getenv("CI")), "it needs Go and godog, which CI installs");
    Path example =
        Stream.of("examples", "../examples")
            .map(Path::of)
            .filter(Files::isDirectory)
            .findFirst()
            .orElseThrow()
            .resolve("greenhouse");
    Files.copy(example.resolve("go.mod"), root.resolve("go.mod"));
    Files.copy(example.resolve("go.sum"), root.resolve("go.sum"));
    var program = new StringBuilder(HEAD);
    for (int i = 0; i < SUITES; i++) {
      Files.writeString(root.resolve(i + ".feature"), feature(i + ".feature"));
      program.append(suite(i + ".feature"));
    }
    Files.writeString(root.resolve("main.go"), program + "}\n");

    var ours = new TreeSet<String>();
    for (ScopeMatches scope : TestSuite.analyze(root).matches().scopes()) {
      scope.bindings().stream()
          .filter(one -> !one.step().text().equals("§") && scope.scope().runs(one.step()))
          .forEach(one -> ours.add(one.step().span().place() + " " + verdict(one)));
    }

    var theirs = new TreeSet<>(runGo(root));
    assertThat(ours).containsExactlyElementsOf(theirs);
    for (String verdict : List.of("undefined", "ambiguous", "\\d+")) {
      assertThat(theirs)
          .filteredOn(line -> line.matches(".* " + verdict))
          .hasSizeGreaterThan(SUITES);
    }
  }

  private static String verdict(Binding binding) {
    List<StepDefinition> matching = binding.outcome().matching();
    if (matching.size() == 1) {
      return Integer.toString(matching.getFirst().span().line());
    }
    return binding.outcome().isEmpty() ? "undefined" : matching.isEmpty() ? "unsure" : "ambiguous";
  }

  private String suite(String feature) {
    String tags = any(List.of("", "", "@x", "~@x", "x,y", "@x && ~@y", "~@x && ~y, @x && @y"));
    return Stream.generate(
            () ->
                "ctx.%s(%s, here())\n"
                    .formatted(any(List.of("Step", "Step", "Given", "When", "Then")), pattern()))
        .limit(DEFINITIONS)
        .collect(
            joining(
                "",
                "run(\"%s\", \"%s\", %b, func(ctx *godog.ScenarioContext) {\n"
                    .formatted(feature, tags, random.nextBoolean()),
                "})\n"));
  }

  /** Each needs a letter, so none matches the step that sets the keyword. */
  private String pattern() {
    String regex =
        any(List.of("", "", "^", "\\A"))
            + some(REGEX_PIECES, 0, 1)
            + any(List.of("a", "b", "(a|b)"))
            + some(REGEX_PIECES, 0, 2)
            + any(List.of("", "", "$", "\\z"));
    String literal =
        regex.contains("`") || random.nextBoolean()
            ? GoLiterals.quoted(regex).replace("é", any(List.of("é", "\\u00e9", "\\xc3\\251")))
            : '`' + regex + '`';
    return any(List.of(
            "%s", "%s", "[]byte(%s)", "regexp.MustCompile(%s)", "fmt.Sprintf(\"%%s\", %s)"))
        .formatted(literal);
  }

  /** A scenario is named after the place of its last step. */
  private String feature(String path) {
    var lines = new ArrayList<>(List.of("Feature: F"));
    for (int i = 0; i < SCENARIOS; i++) {
      lines.add(any(List.of("", "@x", "@y", "@x @y")));
      lines.add("Scenario: " + path + ":" + (lines.size() + 3));
      lines.add(any(List.of("Given", "When", "Then", "*")) + " §");
      lines.add(
          any(List.of("Given", "When", "Then", "And", "But", "*"))
              + " "
              + any(List.of("a", "b", "1"))
              + some(TEXT_PIECES, 0, 5));
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> runGo(Path root) throws IOException, InterruptedException {
    Path cache =
        Path.of(
            System.getenv()
                .getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"));
    Path installed = cache.resolve("cukecheck-ci/go/bin/go");
    var builder =
        new ProcessBuilder(Files.isExecutable(installed) ? installed.toString() : "go", "run", ".")
            .directory(root.toFile())
            .redirectErrorStream(true);
    builder.environment().put("CGO_ENABLED", "0");
    Process go = builder.start();
    List<String> output =
        go.inputReader().lines().filter(line -> !line.startsWith("go: downloading")).toList();
    assertThat(go.waitFor()).as(String.join("\n", output)).isZero();
    return output;
  }

  private static List<String> words(String all) {
    return Stream.of(all.strip().split("[ \\n]")).map(word -> word.replace('␣', ' ')).toList();
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String some(List<String> pieces, int least, int most) {
    return Stream.generate(() -> any(pieces))
        .limit(random.nextInt(least, most + 1))
        .collect(joining());
  }
}
