package dev.cukecheck.analyzer.frontend.ruby.project;

import java.util.List;
import java.util.stream.Stream;

/**
 * One way in which Cucumber is started.
 *
 * @param folder its working directory
 * @param code the Ruby files that it loads by itself
 * @param guesses whether it picks one of several matching definitions
 */
public record Run(
    String name, String folder, List<String> code, List<String> features, boolean guesses) {
  /** The code as Cucumber loads it: {@code support/env.rb}, other support files, then the rest. */
  public List<String> codeInOrder() {
    List<String> sorted = code.stream().sorted().distinct().toList();
    return Stream.of(
            sorted.reversed().stream().filter(Run::isEnvironment),
            sorted.reversed().stream().filter(Run::isSupport),
            sorted.stream())
        .flatMap(files -> files)
        .distinct()
        .toList();
  }

  boolean hasEnvironment() {
    return code.stream().anyMatch(Run::isEnvironment);
  }

  static boolean isEnvironment(String path) {
    return ("/" + path).endsWith("/support/env.rb");
  }

  static boolean isSupport(String path) {
    return ("/" + path).contains("/support/");
  }

  public Run withCode(List<String> more) {
    return new Run(
        name, folder, Stream.concat(code.stream(), more.stream()).toList(), features, guesses);
  }

  Run withFeatures(List<String> more) {
    return new Run(
        name,
        folder,
        code,
        Stream.concat(features.stream(), more.stream()).distinct().toList(),
        guesses);
  }
}
