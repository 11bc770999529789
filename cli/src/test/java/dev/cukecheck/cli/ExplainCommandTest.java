package dev.cukecheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.gate.GateRules;
import dev.cukecheck.analyzer.rules.RuleInfo;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainCommandTest {
  @Test
  void everyRulePrintsThePageOfTheDocs() throws IOException {
    String list = Run.cukecheck("explain").out();
    for (RuleInfo rule : GateRules.withAllOthers()) {
      String page = Files.readString(Run.PROJECT.resolve("docs/rules/" + rule.name() + ".md"));
      assertThat(Run.cukecheck("explain", rule.name())).isEqualTo(new Run(0, page, ""));
      assertThat(page)
          .startsWith("# " + rule.name() + "\n")
          .contains("Default: " + rule.severity().label(), "## Why", "## Example", "## How to fix");
      assertThat(list).contains(rule.name(), rule.summary());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"duplicate-handlers", "../rules/duplicate-handler"})
  void anUnknownRuleIsRefusedWithTheNearestName(String name) {
    Run run = Run.cukecheck("explain", name);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("unknown rule `" + name + "`", "duplicate-handler");
  }
}
