package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.TestSuite;

/** Go sources for tests. In each file, the code that a test gives starts on line 2. */
final class GoProject {
  static final String LAUNCH =
      "func TestAll(t *testing.T) { godog.TestSuite{ScenarioInitializer: steps, Options: &godog.Options{%s}}.Run() }\n";

  private GoProject() {}

  static String source(String name, String code, String... imports) {
    var head =
        new StringBuilder(
            "package "
                + name
                + "; import (\"github.com/cucumber/godog\"; \"fmt\"; \"os\"; \"flag\"; \"context\"; \"strings\"; \"regexp\"");
    for (String one : imports) {
      head.append("; ").append(one);
    }
    return head + ")\n" + code + "\n";
  }

  static TestSuite module() {
    return new TestSuite().file("go.mod", "module shop\n");
  }

  /** A suite whose initializer, {@code steps}, has this body, and these declarations after it. */
  static TestSuite suite(String body, String more, String... imports) {
    return withOptions("", body, more, imports);
  }

  static TestSuite withOptions(String options, String body, String more, String... imports) {
    return module()
        .file(
            "a_test.go",
            source(
                "shop",
                "func steps(ctx *godog.ScenarioContext) { " + body + "\n}\n" + more,
                imports))
        .file("run_test.go", source("shop", LAUNCH.formatted(options)));
  }
}
