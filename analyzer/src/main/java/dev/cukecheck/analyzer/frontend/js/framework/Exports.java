package dev.cukecheck.analyzer.frontend.js.framework;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds a table of exports. A step's keyword and a hook's moment follow from its name. */
final class Exports {
  private final Map<String, Export> byName = new LinkedHashMap<>();
  private List<String> modules = List.of();
  private @Nullable Exports handedOut;

  static Exports cucumber() {
    return new Exports()
        .steps("Given", "When", "Then", "defineStep")
        .hooks("Before", "After", "BeforeAll", "AfterAll", "BeforeStep", "AfterStep")
        .with(Export.Special.PARAMETER_TYPE, "defineParameterType");
  }

  Exports steps(String... names) {
    return each(names, name -> new Export.Step(keyword(name)));
  }

  Exports stepDecorators(String... names) {
    return each(names, name -> new Export.StepDecorator(keyword(name)));
  }

  Exports hooks(String... names) {
    return each(names, name -> new Export.DefineHook(moment(name)));
  }

  Exports with(Export export, String name) {
    byName.put(name, export);
    return this;
  }

  Exports from(String... specifiers) {
    modules = List.of(specifiers);
    return this;
  }

  Exports handingOut(Exports registrars) {
    handedOut = registrars;
    return this;
  }

  List<String> modules() {
    return modules;
  }

  Exports handedOut() {
    return handedOut == null ? cucumber() : handedOut;
  }

  Map<String, Export> table() {
    return Collections.unmodifiableMap(byName);
  }

  private Exports each(String[] names, Function<String, Export> export) {
    List.of(names).forEach(name -> with(export.apply(name), name));
    return this;
  }

  private static Keyword keyword(String name) {
    return Conventions.KEYWORDS.getOrDefault(StringUtils.capitalize(name), Keyword.ANY);
  }

  /** Runners vary the usual names in their letter case, and in what they call the run. */
  private static Hook.Type moment(String name) {
    return Objects.requireNonNull(
        Conventions.HOOKS.get(
            StringUtils.capitalize(name).replace("Worker", "All").replace("Scenario", "")));
  }
}
