package dev.cukecheck.fuzz;

/** Where a fuzzed source of each language is saved, and what makes it a step file. */
enum Language {
  JS("features/steps.js", Language.IMPORT + "%s"),
  TS("features/steps.ts", Language.IMPORT + "%s"),
  RUBY("features/step_definitions/steps.rb", "%s"),
  JAVA(
      "src/test/java/zoo/Steps.java",
      """
      package zoo; import io.cucumber.java.*; import io.cucumber.java.en.*; import java.util.*;
      import io.cucumber.java8.En; public class Steps implements En {
      %s
      }""");

  private static final String IMPORT =
      "import { Given, When, Then, Before, defineParameterType } from '@cucumber/cucumber';\n";

  final String path;
  private final String frame;

  Language(String path, String frame) {
    this.path = path;
    this.frame = frame;
  }

  /** The source as a whole file; one that names Cucumber is taken to be whole already. */
  String complete(String source) {
    return source.contains("cucumber") ? source : frame.formatted(source);
  }
}
