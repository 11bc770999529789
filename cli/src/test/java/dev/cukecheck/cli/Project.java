package dev.cukecheck.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A user's folder, for tests that run {@code analyze} on it. */
record Project(Path root) {
  /** A definition whose handler calls just this function. */
  static String given(String pattern, String call) {
    return "Given('%s', function () { %s(); });".formatted(pattern, call);
  }

  Project file(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JSON in which single quotes stand for double ones. */
  Project json(String path, String text) {
    return file(path, text.replace('\'', '"'));
  }

  /** Writes {@code features/NAME}, whose lines start at 2, below the import. */
  Project source(String name, String... lines) {
    return file(
        "features/" + name,
        "const { Given } = require('@cucumber/cucumber');\n" + String.join("\n", lines) + "\n");
  }

  /** Writes {@code features/NAME.feature}, whose steps start at line 3. */
  Project feature(String name, String... steps) {
    return file(
        "features/" + name + ".feature",
        Arrays.stream(steps)
            .map(step -> step.startsWith("#") ? step : "Given " + step)
            .collect(joining("\n    ", "Feature: F\n  Scenario: S\n    ", "\n")));
  }

  String read(String path) {
    try {
      return Files.readString(root.resolve(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Run analyze(Object... flags) {
    return Run.cukecheck(Stream.concat(Stream.of("analyze", root), Stream.of(flags)).toArray());
  }

  /** The JSON Lines of a run, the summary last. */
  List<JsonNode> lines(Object... flags) {
    Run run = analyze(Stream.concat(Stream.of("--reporters=jsonl"), Stream.of(flags)).toArray());
    assertThat(run.out()).as(run.err()).isNotEmpty();
    return run.out().lines().map(JsonMapper.shared()::readTree).toList();
  }

  /** The active findings, each as "RULE FILE:LINE" with the path from {@code features}. */
  List<String> findings(Object... flags) {
    return lines(flags).stream()
        .filter(line -> line.path("active").asBoolean(false))
        .map(
            line ->
                "%s %s:%s"
                    .formatted(
                        line.get("rule").asString(),
                        line.at("/primary/path").asString().replace("features/", ""),
                        line.at("/primary/line")))
        .toList();
  }
}
