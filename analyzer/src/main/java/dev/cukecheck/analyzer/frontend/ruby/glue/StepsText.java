package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.PickleStep;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the Gherkin that {@code steps} is given. */
final class StepsText {
  private static final GherkinDialect ENGLISH = GherkinDialects.getDialect("en").orElseThrow();

  private StepsText() {}

  /** The text of each step. Where holes make the Gherkin unreadable, one is wholly unknown. */
  static List<String> stepsOf(String gherkin) {
    List<String> lines =
        gherkin
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();
    // The dialect is that of whichever feature is running, so the keywords have to tell.
    return Stream.concat(Stream.of(ENGLISH), GherkinDialects.getDialects().stream())
        .filter(dialect -> opensWithStep(lines, dialect))
        .flatMap(dialect -> parse(gherkin, dialect).stream())
        .findFirst()
        .or(() -> withoutUnknownTables(lines))
        .orElseGet(() -> Holes.isKnown(gherkin) ? meantAsSteps(lines) : List.of(Holes.ANYTHING));
  }

  /** Cucumber runs none of a broken text, but the steps in it are still wanted. */
  private static List<String> meantAsSteps(List<String> lines) {
    return lines.stream()
        .flatMap(
            line ->
                ENGLISH.getStepKeywords().stream()
                    .distinct()
                    .filter(line::startsWith)
                    .map(keyword -> line.substring(keyword.length())))
        .toList();
  }

  /** Lines before the first step are a description, unless a hole may make steps of them. */
  private static boolean opensWithStep(List<String> lines, GherkinDialect dialect) {
    for (String line : lines) {
      if (dialect.getStepKeywords().stream().anyMatch(line::startsWith)) {
        return true;
      }
      if (!Holes.isKnown(line)) {
        return false;
      }
    }
    return false;
  }

  /** A hole on a line of its own after a step that ends in a colon is that step's table. */
  private static Optional<List<String>> withoutUnknownTables(List<String> lines) {
    String whole = String.join("\n", lines);
    String shorter = Holes.blur(whole).replaceAll("(?m)(?<=:)\\n" + Holes.ANYTHING + "$", "");
    return shorter.length() < whole.length() ? Optional.of(stepsOf(shorter)) : Optional.empty();
  }

  private static Optional<List<String>> parse(String gherkin, GherkinDialect dialect) {
    String header =
        dialect.getFeatureKeywords().getFirst()
            + ":\n"
            + dialect.getScenarioKeywords().getFirst()
            + ":\n";
    ParsedFeature parsed =
        FeatureParser.parse("steps", header + gherkin, dialect.getLanguage(), () -> "");
    return parsed.pickles().stream()
        .findFirst()
        .map(pickle -> pickle.getSteps().stream().map(PickleStep::getText).toList());
  }
}
