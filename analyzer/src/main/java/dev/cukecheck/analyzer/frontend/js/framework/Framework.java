package dev.cukecheck.analyzer.frontend.js.framework;

import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.BIND_BY_TEXT;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.BIND_FEATURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CLASS_DECORATOR;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CONFIGURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.CREATE_REGISTRARS;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.LOAD_FEATURE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.LOAD_FEATURES;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.PARAMETER_TYPE;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.RUN_STEP;
import static dev.cukecheck.analyzer.frontend.js.framework.Export.Special.WITH_REGISTRARS;

import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The JavaScript runners: which modules export which registrars, and how each runner behaves. */
public enum Framework {
  CUCUMBER_JS("cucumber-js"),
  WDIO("webdriverio"),
  TSFLOW("cucumber-tsflow"),
  CUCUMBER_NODE("cucumber-node"),
  FAKE_CUCUMBER("fake-cucumber"),
  PLAYWRIGHT_BDD("playwright-bdd"),
  CYPRESS("cypress"),
  CYPRESS_LEGACY("cypress-legacy"),
  JEST_CUCUMBER("jest-cucumber"),
  VITEST("vitest-cucumber-plugin");

  private static final String DECORATORS = "playwright-bdd/decorators";

  private final String runnerName;

  Framework(String runnerName) {
    this.runnerName = runnerName;
  }

  /** The framework that has this exact entry point. */
  public static Optional<Framework> ofModule(String specifier) {
    return Arrays.stream(values()).filter(each -> each.modules().contains(specifier)).findFirst();
  }

  public static boolean isModule(String specifier) {
    return ofModule(specifier).isPresent();
  }

  /** The registrars that runners such as CodeceptJS and the legacy Cypress plug-in make global. */
  public static Map<String, Export> ambient() {
    return Exports.cucumber().steps("And", "But", "given", "when", "then").table();
  }

  public Runner runner() {
    Runner plain = Runner.of(runnerName, PatternSyntax.searching(RegexFlavor.JAVASCRIPT));
    MatchPolicy taggedFirst = MatchPolicy.UNIQUE.with(MatchPolicy.Filter.TAGGED_FIRST);
    return switch (this) {
      case CUCUMBER_JS, WDIO, CUCUMBER_NODE, FAKE_CUCUMBER -> plain.droppingUndefinedTypes();
      case TSFLOW -> plain.droppingUndefinedTypes().with(taggedFirst);
      case PLAYWRIGHT_BDD -> plain.with(taggedFirst.with(MatchPolicy.Filter.PATH_TAGS));
      case CYPRESS_LEGACY -> plain.with(MatchPolicy.of(MatchPolicy.Choice.LOAD_ORDER));
      case JEST_CUCUMBER -> plain.with(MatchPolicy.of(MatchPolicy.Choice.INLINE));
      case CYPRESS, VITEST -> plain;
    };
  }

  /** The entry points that export registrars. */
  public List<String> modules() {
    return switch (this) {
      case CUCUMBER_JS -> List.of("@cucumber/cucumber", "cucumber");
      case WDIO -> List.of("@wdio/cucumber-framework");
      case TSFLOW ->
          List.of("cucumber-tsflow", "cucumber-tsflow/dist", "@lynxwall/cucumber-tsflow");
      case CUCUMBER_NODE -> List.of("@cucumber/node");
      case FAKE_CUCUMBER -> List.of("@cucumber/fake-cucumber");
      case PLAYWRIGHT_BDD -> List.of("playwright-bdd", DECORATORS);
      case CYPRESS ->
          List.of(
              "@badeball/cypress-cucumber-preprocessor",
              "@badeball/cypress-cucumber-preprocessor/methods");
      case CYPRESS_LEGACY ->
          List.of(
              "cypress-cucumber-preprocessor/steps",
              "cypress-cucumber-preprocessor/steps.js",
              "cypress-cucumber-preprocessor/steps/index",
              "cypress-cucumber-preprocessor/lib/resolveStepDefinition");
      case JEST_CUCUMBER -> List.of("jest-cucumber");
      case VITEST -> List.of("vitest-cucumber-plugin");
    };
  }

  /** What one of the {@link #modules()} exports, by name. */
  public Map<String, Export> exports(String module) {
    Exports exports =
        switch (this) {
          case CUCUMBER_JS -> Exports.cucumber().with(WITH_REGISTRARS, "defineSupportCode");
          case WDIO, VITEST -> Exports.cucumber();
          case CUCUMBER_NODE, FAKE_CUCUMBER ->
              Exports.cucumber().with(PARAMETER_TYPE, "ParameterType");
          case CYPRESS -> Exports.cucumber().steps("And", "But").with(RUN_STEP, "Step");
          case CYPRESS_LEGACY -> Exports.cucumber().steps("And", "But");
          case TSFLOW ->
              new Exports()
                  .stepDecorators("given", "when", "then")
                  .hooks("before", "after", "beforeAll", "afterAll", "beforeStep", "afterStep")
                  .with(CLASS_DECORATOR, "binding");
          case PLAYWRIGHT_BDD ->
              module.equals(DECORATORS)
                  ? new Exports()
                      .stepDecorators("Given", "When", "Then", "Step")
                      .with(CLASS_DECORATOR, "Fixture")
                  : new Exports()
                      .with(CREATE_REGISTRARS, "createBdd")
                      .with(PARAMETER_TYPE, "defineParameterType");
          case JEST_CUCUMBER ->
              new Exports()
                  .with(LOAD_FEATURE, "loadFeature")
                  .with(LOAD_FEATURES, "loadFeatures")
                  .with(CONFIGURE, "setJestCucumberConfiguration")
                  .with(BIND_FEATURE, "defineFeature")
                  .with(BIND_BY_TEXT, "autoBindSteps");
        };
    return exports.table();
  }

  /** The registrars that the framework returns from a factory, or passes to a callback. */
  public Map<String, Export> handedOut() {
    Exports exports =
        switch (this) {
          case PLAYWRIGHT_BDD ->
              new Exports()
                  .steps("Given", "When", "Then", "Step")
                  .hooks("Before", "After", "BeforeAll", "AfterAll", "BeforeStep", "AfterStep")
                  .hooks("BeforeScenario", "AfterScenario", "BeforeWorker", "AfterWorker");
          case JEST_CUCUMBER ->
              new Exports().steps("given", "when", "then", "and", "but", "defineStep");
          default -> Exports.cucumber();
        };
    return exports.table();
  }

  /** Whether the runner fails a step whose handler declares the wrong number of parameters. */
  public boolean countsParameters() {
    return this == CUCUMBER_JS || this == WDIO || this == TSFLOW;
  }
}
