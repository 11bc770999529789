package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A project whose step files each define their own path, so that a scope shows what it loads. */
final class Layout {
  static final String CUCUMBER = "@cucumber/cucumber";
  static final String BADEBALL = "@badeball/cypress-cucumber-preprocessor";
  static final String LEGACY = "cypress-cucumber-preprocessor/steps";

  final TestSuite suite = new TestSuite();
  private final String module;

  Layout(String module) {
    this.module = module;
  }

  Layout file(String path, String content) {
    suite.file(path, content);
    return this;
  }

  /** JSON, written with single quotes. */
  Layout json(String path, String content) {
    return file(path, content.replace('\'', '"'));
  }

  Layout steps(String... paths) {
    Arrays.stream(paths).forEach(path -> defining(path, path.replaceAll("[/(){}]", " ")));
    return this;
  }

  Layout defining(String path, String pattern) {
    return file(
        path, "import { Given } from '%s';\nGiven('%s', () => {});".formatted(module, pattern));
  }

  Layout features(String... paths) {
    Arrays.stream(paths).forEach(path -> using(path, "a step"));
    return this;
  }

  Layout using(String path, String step) {
    return file(path, "Feature: F\n  Scenario: S\n    Given " + step + "\n");
  }

  Layout selectDefinitions(String... globs) {
    suite.settings(settings -> settings.definitions(List.of(globs)));
    return this;
  }

  Layout selectFeatures(String... globs) {
    suite.settings(settings -> settings.features(List.of(globs)));
    return this;
  }

  Suite read() {
    return suite.analyze().suite();
  }

  /** Each scope with definitions as {@code features <- step files}. */
  List<String> scopes() {
    return read().scopes().stream()
        .filter(scope -> !scope.glue().definitions().isEmpty())
        .map(Layout::describe)
        .sorted()
        .toList();
  }

  private static String describe(Scope scope) {
    return (String.join(" ", scope.features())
            + " <- "
            + scope.glue().definitions().stream()
                .map(definition -> definition.span().path())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" ")))
        .strip();
  }
}
