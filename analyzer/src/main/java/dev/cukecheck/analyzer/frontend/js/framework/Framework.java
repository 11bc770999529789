package dev.cukecheck.analyzer.frontend.js.framework;

import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.BIND_BY_TEXT;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.BIND_FEATURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CLASS_DECORATOR;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CONFIGURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CREATE_REGISTRARS;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.DESCRIBE_FEATURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.LOAD_FEATURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.LOAD_FEATURES;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.OVERRIDE_STEP;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.PARAMETER_TYPE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.RUN_STEP;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.SHARE_STEPS;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.STEP_TEMPLATE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.WITH_REGISTRARS;
import static dev.cukecheck.analyzer.frontend.js.framework.Exports.cucumber;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.MatchPolicy.Filter;
import dev.cukecheck.analyzer.suite.Runner;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The JavaScript runners, a row each: how it behaves, and which modules export which registrars.
 */
public enum Framework {
  CUCUMBER_JS(
      named("cucumber-js").droppingUndefinedTypes(),
      cucumber().with(WITH_REGISTRARS, "defineSupportCode").from("@cucumber/cucumber", "cucumber")),
  WDIO(named("webdriverio").droppingUndefinedTypes(), cucumber().from("@wdio/cucumber-framework")),
  TSFLOW(
      named("cucumber-tsflow")
          .droppingUndefinedTypes()
          .with(MatchPolicy.UNIQUE.with(Filter.TAGGED_FIRST)),
      new Exports()
          .stepDecorators("given", "when", "then")
          .hooks("before", "after", "beforeAll", "afterAll", "beforeStep", "afterStep")
          .with(CLASS_DECORATOR, "binding")
          .from("cucumber-tsflow", "cucumber-tsflow/dist", "@lynxwall/cucumber-tsflow")),
  CUCUMBER_NODE(
      named("cucumber-node").droppingUndefinedTypes(),
      cucumber().with(PARAMETER_TYPE, "ParameterType").from("@cucumber/node")),
  FAKE_CUCUMBER(
      named("fake-cucumber").droppingUndefinedTypes(),
      cucumber().with(PARAMETER_TYPE, "ParameterType").from("@cucumber/fake-cucumber")),
  PLAYWRIGHT_BDD(
      named("playwright-bdd")
          .with(
              MatchPolicy.UNIQUE
                  .with(Filter.TAGGED_FIRST)
                  .with(Filter.UNTAGGED_SEES_ALL)
                  .withFileTags(new PathTags(""))),
      new Exports()
          .with(CREATE_REGISTRARS, "createBdd")
          .with(PARAMETER_TYPE, "defineParameterType")
          .handingOut(
              new Exports()
                  .steps("Given", "When", "Then", "Step")
                  .hooks("Before", "After", "BeforeAll", "AfterAll", "BeforeStep", "AfterStep")
                  .hooks("BeforeScenario", "AfterScenario", "BeforeWorker", "AfterWorker"))
          .from("playwright-bdd"),
      new Exports()
          .stepDecorators("Given", "When", "Then", "Step")
          .with(CLASS_DECORATOR, "Fixture")
          .from("playwright-bdd/decorators")),
  CYPRESS(
      named("cypress"),
      cucumber()
          .steps("And", "But")
          .with(RUN_STEP, "Step")
          .from(
              "@badeball/cypress-cucumber-preprocessor",
              "@badeball/cypress-cucumber-preprocessor/methods")),
  CYPRESS_LEGACY(
      named("cypress-legacy")
          .with(EarlyExpressions.JS_5)
          .reading(Pickles.EARLY_GHERKIN)
          .with(MatchPolicy.of(MatchPolicy.Choice.LOAD_ORDER)),
      cucumber()
          .steps("And", "But")
          .from(
              "cypress-cucumber-preprocessor/steps",
              "cypress-cucumber-preprocessor/steps.js",
              "cypress-cucumber-preprocessor/steps/index",
              "cypress-cucumber-preprocessor/lib/resolveStepDefinition")),
  JEST_CUCUMBER(
      named("jest-cucumber").with(MatchPolicy.of(MatchPolicy.Choice.INLINE)),
      new Exports()
          .with(LOAD_FEATURE, "loadFeature")
          .with(LOAD_FEATURES, "loadFeatures")
          .with(CONFIGURE, "setJestCucumberConfiguration")
          .with(BIND_FEATURE, "defineFeature")
          .with(BIND_BY_TEXT, "autoBindSteps")
          .handingOut(new Exports().steps("given", "when", "then", "and", "but", "defineStep"))
          .from("jest-cucumber")),
  VITEST(named("vitest-cucumber-plugin"), cucumber().from("vitest-cucumber-plugin")),
  VITEST_CUCUMBER(
      named("vitest-cucumber").with(MatchPolicy.of(MatchPolicy.Choice.INLINE, Filter.KEYWORD)),
      new Exports()
          .with(LOAD_FEATURE, "loadFeature")
          .with(CONFIGURE, "setVitestCucumberConfiguration")
          .with(DESCRIBE_FEATURE, "describeFeature")
          .with(SHARE_STEPS, "defineSteps")
          .handingOut(new Exports().steps("Given", "When", "Then", "And", "But", "Step"))
          .from("@amiceli/vitest-cucumber", "@amiceli/vitest-cucumber/browser")),
  QUICKPICKLE(named("quickpickle"), cucumber().from("quickpickle")),
  QAVAJS(
      named("qavajs").droppingUndefinedTypes(),
      cucumber()
          .with(OVERRIDE_STEP, "Override")
          .with(STEP_TEMPLATE, "Template")
          .from("@qavajs/core")),
  GHERKIN_TESTCAFE(
      named("gherkin-testcafe").with(MatchPolicy.of(MatchPolicy.Choice.FIRST_REGISTERED)),
      new Exports().from("gherkin-testcafe")),
  /** Its registrars are global, and it runs the first definition that matches. */
  CODECEPT(named("codeceptjs").with(MatchPolicy.of(MatchPolicy.Choice.LOAD_ORDER)), new Exports()),
  /** Any other package that exports a {@code Given}. How it chooses among matches is not known. */
  UNKNOWN(
      named("an unknown runner")
          .droppingUndefinedTypes()
          .with(MatchPolicy.of(MatchPolicy.Choice.RANKED)),
      cucumber());

  private static final Map<String, Framework> BY_MODULE = new HashMap<>();

  static {
    for (Framework each : values()) {
      each.modules().forEach(module -> BY_MODULE.putIfAbsent(module, each));
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // A record of values.
  private final Runner runner;

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a table once its row is made.
  private final List<Exports> entryPoints;

  Framework(Runner runner, Exports... entryPoints) {
    this.runner = runner;
    this.entryPoints = List.of(entryPoints);
  }

  /** The framework that has this exact entry point. */
  public static Optional<Framework> ofModule(String specifier) {
    return Optional.ofNullable(BY_MODULE.get(specifier));
  }

  /** Whether a package has a framework's entry points. */
  public static boolean isPackage(String name) {
    return BY_MODULE.keySet().stream()
        .anyMatch(module -> !name.isEmpty() && RootPaths.isWithin(module, name));
  }

  public static boolean isModule(String specifier) {
    return ofModule(specifier).isPresent();
  }

  /** The registrars that runners such as CodeceptJS and the legacy Cypress plug-in make global. */
  public static Map<String, Export> ambient() {
    return cucumber()
        .steps("And", "But", "given", "when", "then")
        .with(PARAMETER_TYPE, "DefineParameterType")
        .table();
  }

  public Runner runner() {
    return runner;
  }

  /** The entry points that export registrars. */
  public List<String> modules() {
    return entryPoints.stream().flatMap(each -> each.modules().stream()).toList();
  }

  /** What one of the {@link #modules()} exports, by name. */
  public Map<String, Export> exports(String module) {
    Stream<Exports> found = entryPoints.stream().filter(each -> each.modules().contains(module));
    return found.findFirst().orElseThrow().table();
  }

  /** The registrars that the framework returns from a factory, or passes to a callback. */
  public Map<String, Export> handedOut() {
    return entryPoints.getFirst().handedOut().table();
  }

  /** The runners whose tests state the steps of each scenario themselves. */
  public static List<Framework> inline() {
    return Arrays.stream(values()).filter(each -> each.runner.policy().isInline()).toList();
  }

  /**
   * The runners that take their registrars from Cucumber.js, so that only a dependency shows them.
   */
  public static List<Framework> aroundCucumber() {
    return List.of(QAVAJS, GHERKIN_TESTCAFE);
  }

  /** How the runner counts a handler's parameters, unless it is told otherwise. */
  public Parameters parameters() {
    return switch (this) {
      case CUCUMBER_JS, WDIO, TSFLOW, QAVAJS -> Parameters.OR_CALLBACK;
      case PLAYWRIGHT_BDD -> Parameters.EXACT;
      default -> Parameters.UNCOUNTED;
    };
  }

  /** The regexes of the parameter types that the runner adds to Cucumber's, by name. */
  public Map<String, String> ownTypes() {
    return this == QAVAJS ? QavajsTypes.REGEXES : Map.of();
  }

  /** Whether the runner may have parameter types that no step file defines. */
  public boolean hasUnseenTypes() {
    return this == GHERKIN_TESTCAFE || this == UNKNOWN;
  }

  private static Runner named(String name) {
    return Runner.of(name, PatternSyntax.searching(RegexFlavor.JAVASCRIPT));
  }
}
