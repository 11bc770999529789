package dev.cukecheck.analyzer.frontend.ruby.project;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.ruby.source.Holes;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * What a profile of {@code cucumber.yml} says about files and tags. Its paths may have {@link
 * Holes}.
 *
 * @param guesses whether Cucumber picks one of several matching definitions
 */
record Profile(
    String name,
    List<String> required,
    List<String> excluded,
    List<String> paths,
    List<String> tags,
    boolean guesses) {
  private static final Set<String> WITH_VALUE =
      Set.of(
          "-f",
          "--format",
          "-o",
          "--out",
          "-n",
          "--name",
          "-l",
          "--lines",
          "-I",
          "--snippet-type",
          "--retry",
          "--retry-total",
          "--order",
          "--port",
          "-j",
          "--jars");

  /** YAML refuses the characters that mark holes. */
  private static final String HOLE = "\uE000";

  /** The profiles of a file. Throws {@link CannotCheckException} if it can't be read. */
  static List<Profile> allIn(Workspace workspace, String file, String folder) {
    String yaml =
        Holes.blur(Erb.render(workspace.text(file), workspace, folder))
            .replace(Holes.ANYTHING, HOLE);
    JsonNode document;
    try {
      document = new YAMLMapper().readTree(yaml);
    } catch (JacksonException e) {
      throw new CannotCheckException(
          "its profiles are not valid YAML, as far as its ERB can be evaluated", e);
    }
    if (!document.isObject() && yaml.contains(HOLE)) {
      throw new CannotCheckException("its profiles are computed at run time");
    }
    return document.propertyNames().stream().map(name -> parse(name, document)).toList();
  }

  /** The scenarios that all its tag options select. One that is computed leaves nothing out. */
  ScenarioFilter filter() {
    return tags.stream()
        .filter(Holes::isKnown)
        .map(Conventions::modernTags)
        .map(ScenarioFilter::ofTags)
        .reduce(ScenarioFilter.ALL, ScenarioFilter::and);
  }

  /** Whether the profile loads something other than all of {@code features}. */
  boolean choosesCode() {
    return !required.isEmpty() || !excluded.isEmpty();
  }

  private static Profile parse(String name, JsonNode document) {
    var required = new ArrayList<String>();
    var excluded = new ArrayList<String>();
    var paths = new ArrayList<String>();
    var tags = new ArrayList<String>();
    var included = new HashSet<>(Set.of(name));
    var words = new ArrayDeque<>(wordsOf(document.path(name)));
    boolean guesses = false;
    while (!words.isEmpty()) {
      String word = words.remove();
      switch (word) {
        case "-r", "--require" -> required.add(valueFrom(words));
        case "-e", "--exclude" -> excluded.add(valueFrom(words));
        // A number after a tag is a limit on how often it may occur.
        case "-t", "--tags" ->
            tags.add(valueFrom(words).replaceAll("(@[^\\s:]++):\\d++(?![^\\s,)])", "$1"));
        case "-g", "--guess" -> guesses = true;
        case "-p", "--profile" -> {
          String other = valueFrom(words);
          if (included.add(other)) {
            words.addAll(wordsOf(document.path(other)));
          }
        }
        default -> {
          if (WITH_VALUE.contains(word)) {
            words.poll();
          } else if (!word.matches("(?s)[-@].*|\\w+=.*") && Holes.isKnown(word)) {
            paths.add(word.replaceFirst("(?::\\d+)+$", ""));
          }
        }
      }
    }
    return new Profile(name, required, excluded, paths, tags, guesses);
  }

  private static String valueFrom(Deque<String> words) {
    return requireNonNullElse(words.poll(), Holes.ANYTHING);
  }

  private static List<String> wordsOf(JsonNode profile) {
    List<String> words =
        profile.isArray()
            ? profile.valueStream().map(word -> word.asString("")).toList()
            : new StringTokenizer(profile.asString(""))
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenList();
    return words.stream()
        .flatMap(
            word -> word.startsWith("--") ? Arrays.stream(word.split("=", 2)) : Stream.of(word))
        .map(word -> word.replace(HOLE, Holes.ANYTHING))
        .toList();
  }
}
