package dev.cukecheck.analyzer.frontend.js.framework;

import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds a table of exports. A step's keyword and a hook's moment follow from its name. */
final class Exports {
  private final Map<String, Export> byName = new LinkedHashMap<>();

  static Exports cucumber() {
    return new Exports()
        .steps("Given", "When", "Then", "defineStep")
        .hooks("Before", "After", "BeforeAll", "AfterAll", "BeforeStep", "AfterStep")
        .with(Export.Special.PARAMETER_TYPE, "defineParameterType");
  }

  Exports steps(String... names) {
    for (String name : names) {
      byName.put(name, new Export.Step(keyword(name)));
    }
    return this;
  }

  Exports stepDecorators(String... names) {
    for (String name : names) {
      byName.put(name, new Export.StepDecorator(keyword(name)));
    }
    return this;
  }

  Exports hooks(String... names) {
    for (String name : names) {
      byName.put(name, new Export.DefineHook(moment(name)));
    }
    return this;
  }

  Exports with(Export export, String... names) {
    for (String name : names) {
      byName.put(name, export);
    }
    return this;
  }

  Map<String, Export> table() {
    return Collections.unmodifiableMap(byName);
  }

  private static Keyword keyword(String name) {
    return switch (name) {
      case "Given", "given" -> Keyword.GIVEN;
      case "When", "when" -> Keyword.WHEN;
      case "Then", "then" -> Keyword.THEN;
      default -> Keyword.ANY;
    };
  }

  private static Hook.Type moment(String name) {
    boolean before = name.startsWith("Before") || name.startsWith("before");
    if (name.endsWith("All") || name.endsWith("Worker")) {
      return before ? Hook.Type.BEFORE_TEST_RUN : Hook.Type.AFTER_TEST_RUN;
    }
    if (name.endsWith("Step")) {
      return before ? Hook.Type.BEFORE_TEST_STEP : Hook.Type.AFTER_TEST_STEP;
    }
    return before ? Hook.Type.BEFORE_TEST_CASE : Hook.Type.AFTER_TEST_CASE;
  }
}
