package dev.cukecheck.analyzer.frontend.ruby;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;

/** Suites with Ruby in Cucumber's default folders. */
final class RubySuite {
  static final String STEPS = "features/steps.rb";
  static final String ENV = "features/support/env.rb";

  private RubySuite() {}

  /** A suite whose one step file has this code. */
  static TestSuite ruby(String code) {
    return new TestSuite().file(ENV, "").file(STEPS, code);
  }

  /** The patterns of the definitions that a rule reports first in its findings. */
  static List<String> reported(TestSuite suite, String rule) {
    return suite.analyze().faults().stream()
        .filter(fault -> fault.finding().rule().equals(rule))
        .map(fault -> fault.definitions().getFirst().pattern().display())
        .toList();
  }

  static List<String> unused(TestSuite suite) {
    return reported(suite, "unused-definition");
  }

  static List<StepDefinition> definitions(TestSuite suite) {
    return suite.analyze().suite().definitions();
  }

  static Glue glue(TestSuite suite) {
    return suite.analyze().suite().scopes().getFirst().glue();
  }
}
