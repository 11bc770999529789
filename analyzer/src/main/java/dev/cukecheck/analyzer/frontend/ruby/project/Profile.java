package dev.cukecheck.analyzer.frontend.ruby.project;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What Cucumber's arguments say about files and tags. Its paths may have {@link Holes}.
 *
 * @param guesses whether Cucumber picks one of several matching definitions
 * @param mayFail whether its scenarios are not expected to pass, as with {@code --wip}
 * @param profiles the names of the profiles that it asks for
 */
record Profile(
    List<String> required,
    List<String> excluded,
    List<String> paths,
    List<String> tags,
    boolean guesses,
    boolean mayFail,
    List<String> profiles) {
  private static final Pattern WITH_VALUE =
      Pattern.compile(
          "-[fonlIj]|--(?:format|out|name|lines|snippet-type|retry|retry-total|order|port|jars)");

  /** The scenarios that all its tag options select. One that is computed leaves nothing out. */
  ScenarioFilter filter() {
    if (mayFail) {
      return (_, _) -> false;
    }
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

  /** These arguments on top of a profile's, whose paths they replace. */
  Profile over(Profile other) {
    return new Profile(
        both(required, other.required),
        both(excluded, other.excluded),
        paths.isEmpty() ? other.paths : paths,
        both(tags, other.tags),
        guesses || other.guesses,
        mayFail || other.mayFail,
        profiles);
  }

  private static List<String> both(List<String> one, List<String> other) {
    return Stream.concat(one.stream(), other.stream()).toList();
  }

  static Profile withoutProfiles(List<String> arguments) {
    var required = new ArrayList<String>();
    var excluded = new ArrayList<String>();
    var paths = new ArrayList<String>();
    var tags = new ArrayList<String>();
    var profiles = new ArrayList<String>();
    var words = new ArrayDeque<String>();
    for (String word : arguments) {
      words.addAll(word.startsWith("--") ? List.of(word.split("=", 2)) : List.of(word));
    }
    boolean mayFail = false;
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
        case "-w", "--wip", "-d", "--dry-run" -> mayFail = true;
        case "-p", "--profile" -> profiles.add(valueFrom(words));
        default -> {
          if (WITH_VALUE.matcher(word).matches()) {
            words.poll();
          } else if (!word.matches("(?s)[-@].*|\\w+=.*") && Holes.isKnown(word)) {
            paths.add(word.replaceFirst("(?::\\d+)+$", ""));
          }
        }
      }
    }
    return new Profile(required, excluded, paths, tags, guesses, mayFail, profiles);
  }

  private static String valueFrom(Deque<String> words) {
    return requireNonNullElse(words.poll(), Holes.ANYTHING);
  }
}
