package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.Arguments;
import java.util.List;
import java.util.concurrent.Callable;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;
import org.jspecify.annotations.Nullable;

/** The extension's values, under the Gradle properties of the same names. */
final class Settings {
  private final CukecheckExtension given;
  private final ProviderFactory providers;

  Settings(CukecheckExtension given, ProviderFactory providers) {
    this.given = given;
    this.providers = providers;
  }

  boolean skip() {
    return flag("skip", given.getSkip());
  }

  /** A skipped task neither downloads nor builds anything. */
  Callable<Object> unlessSkipped(Callable<Object> inputs) {
    return () -> skip() ? List.of() : inputs.call();
  }

  boolean failOnFindings() {
    return flag("failOnFindings", given.getFailOnFindings().orElse(true));
  }

  List<String> analyzeOptions() {
    return new Arguments()
        .option("--config", text("config", given.getConfig()))
        .option("--baseline", text("baseline", given.getBaseline()))
        .toggle("--update-baseline", flag("updateBaseline", given.getUpdateBaseline()))
        .option("--baseline-from-ref", text("baselineFromRef", given.getBaselineFromRef()))
        .toggle("--fail-on-new=0", flag("failOnNew", given.getFailOnNew()))
        .toggle(
            "--require-features", flag("requireFeatures", given.getRequireFeatures().orElse(true)))
        .option("--reporters", String.join(",", list("reporters", given.getReporters())))
        .add(list("analyzeArguments", given.getAnalyzeArguments()))
        .toList();
  }

  List<String> fixOptions() {
    return new Arguments()
        .option("--config", text("config", given.getConfig()))
        .toggle("--diff", flag("diff", given.getDiff()))
        .add(list("fixArguments", given.getFixArguments()))
        .toList();
  }

  List<String> conformOptions() {
    return new Arguments()
        .option("--profile", text("profile", given.getProfile().orElse("conformance.yml")))
        .add(list("conformArguments", given.getConformArguments()))
        .toList();
  }

  private @Nullable String text(String name, Provider<String> fallback) {
    return property(name).orElse(fallback).getOrNull();
  }

  /** A bare {@code -Pname} switches it on. */
  private boolean flag(String name, Provider<Boolean> fallback) {
    return property(name)
        .map(value -> value.isEmpty() || Boolean.parseBoolean(value))
        .orElse(fallback)
        .getOrElse(false);
  }

  private List<String> list(String name, Provider<List<String>> fallback) {
    return property(name)
        .map(value -> value.isEmpty() ? List.<String>of() : List.of(value.split(",")))
        .orElse(fallback)
        .get();
  }

  private Provider<String> property(String name) {
    return providers.gradleProperty("cukecheck." + name);
  }
}
