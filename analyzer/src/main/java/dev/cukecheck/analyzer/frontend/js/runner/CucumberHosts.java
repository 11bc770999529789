package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The programs that run Cucumber.js steps, with their arguments as Cucumber.js would take them. */
final class CucumberHosts {
  /** The options of TestCafe whose value may look like a path. */
  private static final Set<String> TAKE_A_PATH =
      Set.of(
          "-r",
          "--reporter",
          "-s",
          "--screenshots",
          "--video",
          "-a",
          "--app",
          "--config-file",
          "--ts-config-path",
          "--cs",
          "--client-scripts",
          "--base-url",
          "--param-type-registry-file");

  private CucumberHosts() {}

  /** Empty for another program, and for a call that names no files. */
  static Optional<List<String>> arguments(String program, List<String> given) {
    return switch (RootPaths.name(program)) {
      case "qavajs" -> Optional.of(given.stream().dropWhile("run"::equals).toList());
      case "gherkin-testcafe" ->
          Optional.of(ofTestCafe(given)).filter(found -> found.contains("--require"));
      default -> Optional.empty();
    };
  }

  /** The names of the files that qavajs reads when it is given none. */
  static Stream<String> defaultFiles(ConfigFiles configs, String folder) {
    return configs.dependsOn(folder, Framework.QAVAJS)
        ? Stream.of("config.ts", "config.js")
        : Stream.empty();
  }

  /** After the browsers come step files and features, mixed. */
  private static List<String> ofTestCafe(List<String> given) {
    var arguments = new ArrayList<String>();
    for (int i = 1; i < given.size(); i++) {
      String word = given.get(i);
      String extension = Scripts.extension(word);
      if (word.startsWith("-")
          || word.contains(":")
          || TAKE_A_PATH.contains(given.get(i - 1))
          || (extension.isEmpty() && !word.contains("/"))) {
        continue;
      }
      boolean folder = extension.isEmpty() && !word.endsWith("*");
      if (!Workspace.isNamedLikeFeature(word)) {
        arguments.addAll(List.of("--require", folder ? word + "/**/*.{js,ts}" : word));
      }
      if (!Scripts.isScript(word)) {
        arguments.add(word);
      }
    }
    return arguments;
  }
}
