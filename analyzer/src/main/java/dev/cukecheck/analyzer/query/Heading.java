package dev.cukecheck.analyzer.query;

import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An entry in the outline of a feature file. It reaches to the next entry that is not its child.
 */
public record Heading(Kind kind, String keyword, String name, int line, List<Heading> children) {

  /** What a heading starts. */
  public enum Kind {
    FEATURE,
    RULE,
    BACKGROUND,
    SCENARIO,
    EXAMPLES
  }

  static Optional<Heading> of(ParsedFeature parsed) {
    return parsed
        .document()
        .flatMap(document -> document.getFeature())
        .map(
            feature ->
                of(
                    Kind.FEATURE,
                    feature.getKeyword(),
                    feature.getName(),
                    feature.getLocation(),
                    feature.getChildren().stream()
                        .flatMap(
                            child ->
                                Stream.concat(
                                    of(child.getBackground(), child.getScenario()),
                                    child.getRule().map(Heading::of).stream()))));
  }

  private static Heading of(Rule rule) {
    return of(
        Kind.RULE,
        rule.getKeyword(),
        rule.getName(),
        rule.getLocation(),
        rule.getChildren().stream()
            .flatMap(child -> of(child.getBackground(), child.getScenario())));
  }

  private static Stream<Heading> of(Optional<Background> background, Optional<Scenario> scenario) {
    return Stream.concat(background.map(Heading::of).stream(), scenario.map(Heading::of).stream());
  }

  private static Heading of(Background one) {
    return of(Kind.BACKGROUND, one.getKeyword(), one.getName(), one.getLocation(), Stream.of());
  }

  private static Heading of(Scenario scenario) {
    return of(
        Kind.SCENARIO,
        scenario.getKeyword(),
        scenario.getName(),
        scenario.getLocation(),
        scenario.getExamples().stream()
            .map(
                one ->
                    of(
                        Kind.EXAMPLES,
                        one.getKeyword(),
                        one.getName(),
                        one.getLocation(),
                        Stream.of())));
  }

  private static Heading of(
      Kind kind, String keyword, String name, Location place, Stream<Heading> children) {
    return new Heading(kind, keyword, name, place.getLine(), children.toList());
  }
}
