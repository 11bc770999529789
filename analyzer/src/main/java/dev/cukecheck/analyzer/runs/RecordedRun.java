package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a real run's stream says about definitions, features, and which step had which definition.
 *
 * @param name the stream's path, as findings show it
 */
record RecordedRun(
    String name,
    Runner runner,
    List<Definition> definitions,
    List<Type> parameterTypes,
    List<Feature> features) {

  /**
   * Where code is, as far as the runner tells.
   *
   * @param uri a path or URI; for a JVM class, the path that its name implies
   * @param line zero if it is not given
   * @param method the name of a JVM method, or empty
   */
  record Origin(String uri, int line, String method) {}

  /** One {@code stepDefinition} message. A regex has flags only if the runner wrote them. */
  record Definition(int streamLine, StepPattern pattern, Origin origin) {
    /** Runners publish a definition again for each thread or spec; such copies share this. */
    List<Object> identity() {
      return List.of(pattern, origin);
    }
  }

  /** One {@code parameterType} message. */
  record Type(int streamLine, String name, List<String> regexes, Origin origin) {}

  /** A feature file, and those of its steps that were made part of a test case. */
  record Feature(
      int streamLine, String uri, Optional<String> text, String language, List<Step> steps) {}

  /**
   * A step of a test case.
   *
   * @param line its line in the feature file
   * @param ambiguous some runners say so only in the result, and list no definition
   */
  record Step(
      int streamLine,
      int line,
      String text,
      List<String> tags,
      List<Definition> definitions,
      boolean ambiguous) {}

  Stream<Step> steps() {
    return features.stream().flatMap(feature -> feature.steps().stream());
  }

  /** The first message of each definition. */
  List<Definition> withoutCopies() {
    var seen = new HashSet<List<Object>>();
    return definitions.stream().filter(definition -> seen.add(definition.identity())).toList();
  }

  Span at(int streamLine) {
    return Span.ofLine(name, streamLine);
  }
}
