package dev.cukecheck.cli;

import dev.cukecheck.kit.FixtureSuite;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that turns a command from the Compatibility Kit to another fixture suite. */
final class FixtureSuiteOption {
  @Option(
      names = "--suite",
      paramLabel = "NAME",
      description = "In place of the kit: gherkin, cucumber-expressions or tag-expressions.")
  @Nullable String name;

  Optional<FixtureSuite> given() {
    return Optional.ofNullable(name).map(FixtureSuite::named);
  }

  FixtureSuite orKit() {
    return given().orElse(FixtureSuite.KIT);
  }
}
