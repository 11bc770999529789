package dev.cukecheck.analyzer.rules;

import java.util.Map;
import org.junit.jupiter.api.Test;

class UndefinedParameterTypeTest {
  private static final String IMPORT =
      "import { When, defineParameterType } from '@cucumber/cucumber';\n";

  private final RuleTester tester = RuleTester.of(new UndefinedParameterType());

  @Test
  void aTypeThatNothingDefinesIsReported() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        defineParameterType({ name: 'colour', regexp: /red|green/ });
        When('I pick the {colour} one {int} times', pick);
        // finding: nothing defines {color}
        When('I drop the {color} one', drop);
        """)
        .verify();
  }

  @Test
  void theConfigurationCanSupplyTheType() {
    tester
        .source("steps.js", IMPORT + "When('I drop the {color} one', drop);")
        .settings(settings -> settings.parameterTypes(Map.of("color", "red")))
        .verifyNoFindings();
  }

  @Test
  void aTypeWhoseNameIsUnknownCouldBeIt() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        defineParameterType({ name: process.env.NAME, regexp: /red/ });
        When('I drop the {color} one', drop);
        """)
        .verifyNoFindings();
  }
}
