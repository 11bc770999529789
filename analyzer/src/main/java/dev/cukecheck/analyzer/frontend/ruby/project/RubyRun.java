package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way in which Cucumber is started.
 *
 * @param folder its working directory
 * @param code the Ruby files that it loads by itself
 * @param guesses whether it picks one of several matching definitions
 */
public record RubyRun(
    String name,
    Span origin,
    String folder,
    FileSelection code,
    FileSelection features,
    boolean guesses,
    ScenarioFilter filter) {

  /** Files as Cucumber loads them: {@code support/env.rb}, other support files, then the rest. */
  public static List<String> inLoadOrder(List<String> code) {
    List<String> sorted = code.stream().sorted().distinct().toList();
    return Stream.of(
            sorted.reversed().stream().filter(RubyRun::isEnvironment),
            sorted.reversed().stream().filter(RubyRun::isSupport),
            sorted.stream())
        .flatMap(files -> files)
        .distinct()
        .toList();
  }

  boolean hasEnvironment() {
    return code.files().stream().anyMatch(RubyRun::isEnvironment);
  }

  static boolean isEnvironment(String path) {
    return ("/" + path).endsWith("/support/env.rb");
  }

  static boolean isSupport(String path) {
    return ("/" + path).contains("/support/");
  }

  Stream<String> files() {
    return Stream.concat(code.files().stream(), features.files().stream());
  }

  /** The run, with a place from which it may load more. */
  RubyRun lacking(Missing place) {
    FileSelection more = new FileSelection(List.of(), false, List.of(place));
    return new RubyRun(name, origin, folder, code.and(more), features, guesses, filter);
  }

  public RubyRun withFeatures(FileSelection more) {
    return new RubyRun(name, origin, folder, code, features.and(more), guesses, filter);
  }

  /** The run, where another profile may select more of its scenarios. */
  RubyRun alsoSelecting(List<ScenarioFilter> others) {
    return new RubyRun(
        name,
        origin,
        folder,
        code,
        features,
        guesses,
        ScenarioFilter.anyOf(Stream.concat(Stream.of(filter), others.stream()).toList()));
  }
}
