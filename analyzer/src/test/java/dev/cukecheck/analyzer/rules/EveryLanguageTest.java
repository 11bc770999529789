package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The same faults, written in each language, give the same findings. */
class EveryLanguageTest {
  private static final List<String> RULES =
      List.of(
          "duplicate-matcher",
          "normalized-matcher",
          "duplicate-handler",
          "parameterization-candidate",
          "near-duplicate-step",
          "overlapping-matcher",
          "invalid-pattern",
          "undefined-parameter-type",
          "handler-arity");

  /** A pattern, and a body that is valid in all three languages. Each handler takes one value. */
  private static final List<List<String>> DEFINITIONS =
      List.of(
          List.of("I pay {int}", "pay(v);"),
          List.of("I pay {int}", "spend(v);"),
          List.of("I owe {int}", "owe(v);"),
          List.of("I  owe {int}", "borrow(v);"),
          List.of("I leave {word}", "leave(v);"),
          List.of("we quit {word}", "leave(v);"),
          List.of("I open the home page {int}", "open(\"/home\", v);"),
          List.of("I open the login page {int}", "open(\"/login\", v);"),
          List.of("I submit the order form {int}", "fill(v); save(v); close(v);"),
          List.of("I submit order form {int}", "fill(v); save(v); close(v); reload(v);"),
          List.of("I weigh {int}", "count(v);"),
          List.of("I weigh {float}", "weigh(v);"),
          List.of("I wait (for {int})", "pause(v);"),
          List.of("I pick {colour}", "pick(v);"),
          List.of("I move {int} to {int}", "move(v);"));

  @Test
  void javaScript() {
    verify(
        "features/steps.js",
        "const { Given } = require('@cucumber/cucumber');\n%s",
        "Given('%s', function (v) { %s });\n");
  }

  @Test
  void ruby() {
    verify("features/step_definitions/steps.rb", "%s", "Given('%s') { |v| %s }\n");
  }

  @Test
  void java() {
    verify(
        "src/test/java/Steps.java",
        "import io.cucumber.java.en.Given;\npublic class Steps {\n%s}",
        "@Given(\"%s\") public void step%3$d(String v) { %2$s }\n");
  }

  private static void verify(String path, String file, String definition) {
    String definitions =
        DEFINITIONS.stream()
            .map(
                parts ->
                    definition.formatted(
                        parts.getFirst(), parts.getLast(), DEFINITIONS.indexOf(parts)))
            .collect(joining());
    Analysis analysis =
        new TestSuite().file(path, file.formatted(definitions)).steps("I leave now").analyze();
    assertThat(
            analysis.faults().stream().map(fault -> fault.finding().rule()).filter(RULES::contains))
        .containsExactlyElementsOf(RULES);
  }
}
