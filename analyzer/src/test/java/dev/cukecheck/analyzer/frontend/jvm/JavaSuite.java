package dev.cukecheck.analyzer.frontend.jvm;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.config.BuildTask;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sources for tests of the Java frontend. */
final class JavaSuite {
  static final String JAVA = "src/test/java/";
  static final String RESOURCES = "src/test/resources/";
  static final String STEPS = JAVA + "zoo/Steps.java";

  private JavaSuite() {}

  /** A suite with one class, whose members start on line 2. */
  static TestSuite annotated(String members) {
    return new TestSuite()
        .file(
            STEPS,
            "package zoo; import io.cucumber.java.*; import io.cucumber.java.en.*;"
                + " public class Steps {\n"
                + members
                + "}");
  }

  /** A suite with one class of lambda glue, whose members start on line 2. */
  static TestSuite lambdas(String members) {
    return new TestSuite()
        .file(
            STEPS,
            "package zoo; import io.cucumber.java8.En; import java.util.*;"
                + " public class Steps implements En {\n"
                + members
                + "}");
  }

  /** A class named {@code Steps} with a definition on each line from 2 on. */
  static String glue(String packageName, String... patterns) {
    var source =
        new StringBuilder(
            "package %s; import io.cucumber.java.en.Given; public class Steps {\n"
                .formatted(packageName));
    for (int i = 0; i < patterns.length; i++) {
      source.append("@Given(\"%s\") public void step%d() {}\n".formatted(patterns[i], i));
    }
    return source.append("}").toString();
  }

  /** A JUnit 4 runner with these options. */
  static String runner(String packageName, String name, String options) {
    return """
        package %s; import io.cucumber.junit.*;
        @RunWith(Cucumber.class) @CucumberOptions(%s) public class %s {}
        """
        .formatted(packageName, options, name);
  }

  /** A feature whose steps start on line 3. */
  static String feature(String... steps) {
    return Arrays.stream(steps)
        .map(step -> "Given " + step + "\n")
        .collect(Collectors.joining("", "Feature: F\nScenario: S\n", ""));
  }

  /** A task that a plugin reports. */
  static BuildTask buildTask(
      String module,
      List<String> sourceSets,
      List<String> jars,
      List<String> modules,
      Map<String, String> systemProperties) {
    return new BuildTask(
        "",
        module,
        sourceSets,
        jars,
        modules,
        List.of(),
        systemProperties,
        Map.of(),
        Map.of(),
        List.of(),
        List.of());
  }

  /** A pom with dependencies given as {@code group:artifact:version}. */
  static String pom(String artifact, String... dependencies) {

    return Arrays.stream(dependencies)
        .map(coordinates -> coordinates.split(":", -1))
        .map(
            parts ->
                "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
                    .formatted(parts[0], parts[1], parts[2]))
        .collect(
            Collectors.joining(
                "",
                "<project><artifactId>" + artifact + "</artifactId><dependencies>",
                "</dependencies></project>"));
  }
}
