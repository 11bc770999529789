package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a profile or a command line of Cucumber.js says about files and tags. */
record CucumberOptions(
    List<String> paths,
    List<String> support,
    List<String> profiles,
    List<String> tags,
    Optional<String> language,
    Optional<String> configFile) {

  /** The extensions that a folder stands for under {@code require}, and under {@code import}. */
  private static final String REQUIRED = "js";

  private static final String IMPORTED = "{js,cjs,mjs}";

  static final Set<String> TAKE_A_VALUE =
      Set.of(
          "-c",
          "--config",
          "-f",
          "--format",
          "--format-options",
          "--i18n-keywords",
          "-i",
          "--import",
          "-l",
          "--loader",
          "--language",
          "-n",
          "--name",
          "--order",
          "-p",
          "--profile",
          "--parallel",
          "--plugin",
          "--plugin-options",
          "-r",
          "--require",
          "--require-module",
          "--retry",
          "--retry-tag-filter",
          "--retryTagFilter",
          "--shard",
          "-t",
          "--tags",
          "--world-parameters",
          "--compiler");

  static final CucumberOptions NONE = ofArguments(List.of());

  /** A profile: an object, a line of arguments, or a list of them. */
  static CucumberOptions ofProfile(ConfigValue profile) {
    if (!profile.isObject()) {
      return ofArguments(
          profile.value() instanceof List<?>
              ? profile.texts()
              : profile.texts().stream().flatMap(line -> ShellWords.split(line).stream()).toList());
    }
    return new CucumberOptions(
        profile.get("paths").paths(),
        concat(
            withFolders(profile.get("require").paths(), REQUIRED),
            withFolders(profile.get("import").paths(), IMPORTED)),
        List.of(),
        profile.get("tags").texts(),
        profile.get("language").text(),
        Optional.empty());
  }

  static CucumberOptions ofArguments(List<String> arguments) {
    // Before version 4, `--compiler` added its extension to those that a folder stands for.
    String required =
        arguments.stream().anyMatch(word -> word.startsWith("--compiler")) ? "{js,ts}" : REQUIRED;
    var paths = new ArrayList<String>();
    var support = new ArrayList<String>();
    var profiles = new ArrayList<String>();
    var tags = new ArrayList<String>();
    Optional<String> language = Optional.empty();
    Optional<String> configFile = Optional.empty();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String word = rest.next().replace('\\', '/');
      String[] option = word.split("=", 2);
      if (TAKE_A_VALUE.contains(option[0])) {
        String value =
            option.length == 2 ? option[1] : rest.hasNext() ? rest.next().replace('\\', '/') : "";
        switch (option[0]) {
          case "-r", "--require" -> support.addAll(withFolders(List.of(value), required));
          case "-i", "--import" -> support.addAll(withFolders(List.of(value), IMPORTED));
          case "-p", "--profile" -> profiles.add(value);
          case "-t", "--tags" -> tags.add(value);
          case "-c", "--config" -> configFile = Optional.of(value);
          case "--language" ->
              language = Optional.of(value).filter(v -> !v.contains(PartialText.HOLE));
          default -> {}
        }
      } else if (!word.startsWith("-") && !word.isEmpty()) {
        paths.add(word);
      }
    }
    // A word that is wholly unknown may be options too; beside named step files it rarely is.
    if (support.isEmpty() && paths.contains(PartialText.HOLE)) {
      support.add(PartialText.HOLE);
    }
    return new CucumberOptions(paths, support, profiles, tags, language, configFile);
  }

  /** The patterns, where each that may name a folder stands for the files in it too. */
  static List<String> withFolders(List<String> patterns, String extensions) {
    return patterns.stream()
        .flatMap(
            pattern ->
                Scripts.extension(pattern).isEmpty()
                    ? Stream.of(pattern + "/**/*." + extensions, pattern)
                    : Stream.of(pattern))
        .toList();
  }

  boolean namesSteps() {
    return !support.isEmpty() || configFile.isPresent();
  }

  boolean namesFiles() {
    return !paths.isEmpty() || !support.isEmpty();
  }

  /** As the runner merges them: lists add up, and the later language wins. */
  CucumberOptions plus(CucumberOptions later) {
    return new CucumberOptions(
        concat(paths, later.paths),
        concat(support, later.support),
        List.of(),
        concat(tags, later.tags),
        later.language.or(() -> language),
        Optional.empty());
  }

  /** A profile that leaves files out is meant to be combined with another. */
  CucumberOptions completedBy(CucumberOptions other) {
    return new CucumberOptions(
        paths.isEmpty() ? other.paths : paths,
        support.isEmpty() ? other.support : support,
        List.of(),
        tags,
        language.or(() -> other.language),
        Optional.empty());
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
