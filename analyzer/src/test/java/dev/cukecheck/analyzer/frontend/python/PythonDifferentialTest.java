package dev.cukecheck.analyzer.frontend.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.diagnostics.Finding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Holds the frontend to real behave, pytest-bdd, {@code parse} and {@code re} on random inputs. */
final class PythonDifferentialTest {
  private static final List<String> NOUNS =
      List.of("cats", "Cats", "3 cats", "12 dogs", "red cats", "a.b", "{n}", "cats:", "äpfel");
  private static final List<String> FORMATS =
      List.of(
          "cats",
          "Cats",
          "{n:d} cats",
          "{n:d} {kind}",
          "{kind:w}",
          "{a} {b}",
          "{c:Hue} cats",
          "a.b",
          "{{n}}",
          "cats:",
          "{kind:l}");
  private static final List<String> REGEXES =
      List.of(
          "cats",
          "(?P<n>\\d+) cats",
          "(?P<k>\\w+)",
          "cats|12 dogs",
          "(?:red )?cats",
          "a.b",
          "[Cc]ats:?",
          "\\d");
  private static final List<String> KEYWORDS = List.of("given", "when", "then", "step");
  private static final String HUE =
      "from parse_type import TypeBuilder\nhue = TypeBuilder.make_choice(['red', 'blue'])\n";

  private final Random random = new Random(19);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"new, 1.3.3", "old, 1.2.6"})
  void behaveRunsTheSameDefinitions(String release, String version) throws Exception {
    var suites = new ArrayList<TestSuite>();
    for (int i = 0; i < 40; i++) {
      String usual = pick(List.of("parse", "parse", "re"));
      var suite =
          new TestSuite()
              .file("requirements.txt", "behave==" + version)
              .file("features/a.feature", feature(true));
      suite.file(
          "features/environment.py",
          "from behave import *\n"
              + HUE
              + "register_type(Hue=hue)\nuse_step_matcher('"
              + usual
              + "')\n");
      String leaked = pick(List.of("parse", "re"));
      suite.file(
          "features/extra.py",
          behaveSteps(
              "features/extra.py",
              "from behave import *\nuse_step_matcher('" + leaked + "')\n",
              leaked));
      for (String name : List.of("a", "B", "c")) {
        String path = "features/steps/" + name + ".py";
        String own = pick(List.of("parse", "cfparse", "re", "re0"));
        suite.file(
            path,
            switch (random.nextInt(3)) {
              case 0 -> behaveSteps(path, "use_step_matcher('" + own + "')\n", own);
              case 1 -> name.equals("a") ? behaveSteps(path, "import extra\n", leaked) : "";
              default -> behaveSteps(path, "", usual);
            });
      }
      suites.add(suite);
    }
    List<String> outputs = runAll(release, "behave", suites, List.of("features"));
    int compared = 0;
    for (int i = 0; i < suites.size(); i++) {
      Analysis analysis = suites.get(i).analyze();
      List<String> duplicates =
          analysis.faults().stream()
              .map(Fault::finding)
              .filter(finding -> finding.rule().equals("duplicate-matcher"))
              .map(Finding::message)
              .toList();
      if (outputs.get(i).contains("AmbiguousStep")) {
        assertThat(duplicates).as("%s", suites.get(i).files()).isNotEmpty();
      } else {
        assertThat(duplicates)
            .as("%s", suites.get(i).files())
            .noneMatch(message -> message.contains("covered"));
        compared +=
            compare(
                analysis, analysis.matches().scopes().getFirst(), outputs.get(i), suites.get(i));
      }
    }
    assertThat(compared).isGreaterThan(500);
  }

  @ParameterizedTest
  @CsvSource({"new, 9.0.1", "old, 6.0.0"})
  void pytestBddRunsTheSameDefinitions(String release, String version) throws Exception {
    List<String> modules = List.of("tests/inner/test_a.py", "tests/test_b.py");
    var suites = new ArrayList<TestSuite>();
    for (int i = 0; i < 6; i++) {
      var suite =
          new TestSuite()
              .file("requirements.txt", "pytest-bdd==" + version)
              .file("pytest.ini", "[pytest]\nbdd_features_base_dir = features\n")
              .file("features/a.feature", feature(false));
      var headers = new LinkedHashMap<String, String>();
      List.of("plugin.py", "starred.py", "named.py", "tests/conftest.py", "tests/inner/conftest.py")
          .forEach(path -> headers.put(path, ""));
      headers.put("conftest.py", "pytest_plugins = ['plugin']\n");
      headers.put(modules.getFirst(), "from starred import *\nscenarios('a.feature')\n");
      headers.put(modules.getLast(), "from named import run\nscenarios('.')\n");
      headers.forEach(
          (path, header) -> suite.file(path, pytestSteps(path, header, release.equals("old"))));
      suites.add(suite.file("tests/__init__.py", "").file("tests/inner/__init__.py", ""));
    }
    List<String> outputs = runAll(release, "pytest", suites, modules);
    int compared = 0;
    for (int i = 0; i < outputs.size(); i++) {
      TestSuite suite = suites.get(i / modules.size());
      String module = modules.get(i % modules.size());
      Analysis analysis = suite.analyze();
      ScopeMatches scope =
          analysis.matches().scopes().stream()
              .filter(each -> each.scope().name().equals(module))
              .findFirst()
              .orElseThrow();
      compared += compare(analysis, scope, outputs.get(i), suite);
    }
    assertThat(compared).isGreaterThan(300);
  }

  @ParameterizedTest
  @ValueSource(strings = {"format", "regex"})
  void patternsMatchTheSameTexts(String kind) throws Exception {
    List<String> pieces =
        List.of(
            (kind.equals("format")
                    ? "a; ;.;(;{{;}};{};{x};{:d};{:2d};{:,d};{:f};{:.0f};{:e};{:g};{:n};{:%};{:x};{:b};{:w};{:W};{:S};{:l};{:3};{:.2};{:>};{:*^5};{:=5d};{:N};{:N+};{:N?};{:N*};{:ti};{:tg};{:tt};{:%Y-%m}"
                    : "a;A;é;.;\\d;\\w+;\\s;\\b;\\Z;[]a];[[a];[a&&1];[^\\W\\d];a{,2};a{2};{;a{x};|;(a|1);(?P<n>.)(?P=n);(.)\\1;(?i:a);(?#c);(?=a);(?<!1);\\x61;\\141;\\-;\\q;(?<n>a);(;1*?")
                .split(";", -1));
    List<String> bits =
        List.of(
            "a",
            "A",
            "é",
            " ",
            "1",
            "12",
            "-3",
            "1.5",
            "1,000",
            "0x1f",
            "2e3",
            "5%",
            "{",
            "}",
            "]",
            "[",
            "&",
            "*",
            ".",
            "2024-05",
            "2024-05-06",
            "6/May/2024",
            "10:30 PM");
    List<String> texts =
        Stream.concat(bits.stream(), Stream.generate(() -> pick(bits) + pick(bits)).limit(100))
            .toList();
    List<String> patterns =
        Stream.concat(
                pieces.stream(),
                Stream.generate(() -> pick(pieces) + pick(pieces))
                    .filter(
                        pattern -> !pattern.contains(":N") || !pattern.matches(".*:[^}]*[\\d>]}.*"))
                    .limit(400))
            .toList();
    List<String> expected =
        ask("new", patterns.stream().map(pattern -> List.of(kind, pattern, texts)).toList())
            .lines()
            .toList();
    assertThat(expected).hasSameSizeAs(patterns);
    for (int i = 0; i < patterns.size(); i++) {
      String pattern = patterns.get(i);
      String actual;
      try {
        StepRegex regex =
            kind.equals("format")
                ? RegexFlavor.PYTHON
                    .engine()
                    .compile(
                        FormatRegex.of(pattern, field -> field.type().equals("N") ? "\\d+" : null),
                        "is",
                        Anchoring.WHOLE)
                : RegexFlavor.PYTHON.engine().compile(pattern, "", Anchoring.WHOLE);
        actual =
            texts.stream()
                .map(text -> regex.engine().match(text).isEmpty() ? "0" : "1")
                .collect(Collectors.joining());
      } catch (InvalidRegexException _) {
        actual = "invalid";
      }
      assertThat(actual).as("%s on %s", pattern, texts).isEqualTo(expected.get(i));
    }
  }

  /** Compares the definitions that ran with those that should, and counts them. */
  private static int compare(
      Analysis analysis, ScopeMatches scope, String output, TestSuite suite) {
    var outcomes = new HashMap<FeatureStep, Outcome>();
    scope.bindings().forEach(binding -> outcomes.put(binding.step(), binding.outcome()));
    List<Outcome> predicted =
        Objects.requireNonNull(analysis.suite().features().get("features/a.feature"))
            .scenarios()
            .stream()
            .flatMap(
                scenario ->
                    scenario.steps().stream()
                        .map(outcomes::get)
                        .takeWhile(outcome -> !outcome.isEmpty()))
            .toList();
    List<String> ran =
        Pattern.compile("RAN (\\S+)").matcher(output).results().map(line -> line.group(1)).toList();
    assertThat(predicted).as("%s%n%s", suite.files(), output).hasSameSizeAs(ran);
    for (int i = 0; i < ran.size(); i++) {
      Outcome outcome = predicted.get(i);
      // The choice of early pytest-bdd is not followed, so it need only be among the candidates.
      boolean guessed =
          Set.of(MatchPolicy.Choice.BEST_GUESS, MatchPolicy.Choice.RANKED)
                  .contains(scope.scope().runner().policy().choice())
              && outcome.matching().isEmpty();
      assertThat(guessed ? outcome.possible() : outcome.matching())
          .as("step %d of %s", i, suite.files())
          .matches(all -> guessed || all.size() == 1)
          .extracting(definition -> definition.span().place())
          .contains(ran.get(i));
    }
    return ran.size();
  }

  private String feature(boolean forBehave) {
    var text = new StringBuilder("Feature: F\n");
    for (int i = 0; i < 50; i++) {
      boolean outline = forBehave && random.nextInt(5) == 0;
      text.append(outline ? "  Scenario Outline: s" : "  Scenario: s").append(i + 10).append('\n');
      List<String> keywords =
          forBehave ? List.of("Given", "when", "THEN", "*") : List.of("Given", "When", "Then");
      for (int step = 0; step < 3; step++) {
        String keyword =
            pick(
                step == 0
                    ? keywords
                    : forBehave
                        ? List.of("And", "but", "*", "Then")
                        : List.of("And", "But", "Then"));
        text.append("    ")
            .append(keyword)
            .append(" I see ")
            .append(outline && step == 0 ? "<it>" : pick(NOUNS))
            .append('\n');
        text.append(
            forBehave
                ? pick(List.of("", "", "      | a |\n", "      '''\n      Given x\n      '''\n"))
                : "");
      }
      text.append(
          outline && random.nextBoolean()
              ? "    Examples:\n      | it |\n      | " + pick(NOUNS) + " |\n"
              : "");
    }
    return text.toString();
  }

  private String behaveSteps(String path, String header, String matcher) {
    return steps(
        path,
        header,
        3,
        "context, *args, **named",
        () ->
            pick(KEYWORDS)
                + "(r'I see "
                + pick(matcher.startsWith("re") ? REGEXES : FORMATS)
                + "')");
  }

  private String pytestSteps(String path, String header, boolean early) {
    // Early releases have no `step`, and confuse patterns of two kinds that are spelled alike.
    List<String> regexes =
        REGEXES.stream().filter(each -> !early || !NOUNS.contains(each)).toList();
    List<String> formats =
        FORMATS.stream().filter(each -> !early || !NOUNS.contains(each)).toList();
    return steps(
        path,
        "from pytest_bdd import *\nfrom pytest_bdd import parsers\n" + HUE + header,
        4,
        "",
        () ->
            pick(KEYWORDS.subList(0, early ? 3 : 4))
                + switch (random.nextInt(3)) {
                  case 0 -> "('I see " + pick(NOUNS) + "')";
                  case 1 -> "(parsers.re(r'I see " + pick(regexes) + "'))";
                  default ->
                      "(parsers.parse('I see " + pick(formats) + "', extra_types={'Hue': hue}))";
                });
  }

  private static String steps(
      String path, String header, int count, String parameters, Supplier<String> decorator) {
    var text = new StringBuilder(header);
    for (int i = 0; i < count; i++) {
      text.append(
          "@%s\ndef run(%s):\n    print('RAN %s:%d')\n"
              .formatted(decorator.get(), parameters, path, text.toString().lines().count() + 1));
    }
    return text.toString();
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private List<String> runAll(
      String release, String runner, List<TestSuite> suites, List<String> targets)
      throws Exception {
    var requests = new ArrayList<List<String>>();
    for (TestSuite suite : suites) {
      Path root = Files.createTempDirectory(folder, "suite");
      for (Map.Entry<String, String> file : suite.files().entrySet()) {
        Files.createDirectories(root.resolve(file.getKey()).getParent());
        Files.writeString(root.resolve(file.getKey()), file.getValue());
      }
      targets.forEach(target -> requests.add(List.of(runner, root.toString(), target)));
    }
    List<String> outputs = List.of(ask(release, requests).split("\nEND\n", -1));
    assertThat(outputs).hasSize(requests.size() + 1);
    return outputs.subList(0, requests.size());
  }

  private String ask(String release, List<?> requests) throws Exception {
    Path libraries =
        Path.of(
            System.getenv()
                .getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
            "cukecheck-ci",
            "python-" + release);
    assumeTrue(
        Files.isDirectory(libraries) || "true".equals(System.getenv("CI")),
        ".ci/setup.d/python installs the runners");
    Path script = folder.resolve("oracle.py");
    try (var source = Objects.requireNonNull(getClass().getResourceAsStream("oracle.py"))) {
      Files.copy(source, script);
    }
    Path input =
        Files.write(
            folder.resolve("in"),
            requests.stream().map(JsonMapper.shared()::writeValueAsString).toList());
    Path output = folder.resolve("out");
    var builder =
        new ProcessBuilder("python3", "-Wignore", script.toString())
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "PYTHONPATH",
                libraries.toString(),
                "PYTHONUTF8",
                "1",
                "PYTEST_DISABLE_PLUGIN_AUTOLOAD",
                "1"));
    Process python = builder.start();
    try {
      assertThat(python.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      python.destroyForcibly();
    }
    assertThat(python.exitValue()).as(Files.readString(output)).isZero();
    return Files.readString(output);
  }
}
