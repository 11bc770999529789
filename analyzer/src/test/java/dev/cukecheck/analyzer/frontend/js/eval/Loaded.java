package dev.cukecheck.analyzer.frontend.js.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.List;

/** What inline files register when the entry files among them, {@code steps.*}, are loaded. */
final class Loaded {
  static final String CUCUMBER = "import { Given, When, Then } from '@cucumber/cucumber';\n";

  private final TestSuite suite =
      new TestSuite().steps("a").settings(settings -> settings.definitions(List.of("**/steps.*")));

  static Loaded js(String source) {
    return new Loaded().file("steps.js", source);
  }

  static Loaded ts(String source) {
    return new Loaded().file("steps.ts", source);
  }

  Loaded file(String path, String content) {
    suite.file(path, content);
    return this;
  }

  TestSuite suite() {
    return suite;
  }

  Glue glue() {
    List<Scope> scopes = suite.analyze().suite().scopes();
    return Glue.concat(scopes.stream().map(Scope::glue).distinct().toList());
  }

  /** The patterns in order of registration, from a load that must leave no gap. */
  List<String> patterns() {
    Glue glue = glue();
    assertThat(glue.gaps()).isEmpty();
    return glue.definitions().stream().map(definition -> definition.pattern().display()).toList();
  }

  List<String> places() {
    return glue().definitions().stream().map(definition -> definition.span().place()).toList();
  }

  /** For each gap, the texts whose definitions it hides, or "nothing". */
  List<String> hidden() {
    return glue().gaps().stream()
        .map(
            gap ->
                gap.hidesDefinitionsOf() == null ? "nothing" : gap.hidesDefinitionsOf().display())
        .toList();
  }
}
