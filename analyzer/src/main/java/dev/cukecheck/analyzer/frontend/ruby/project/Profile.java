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

/** What Cucumber's arguments say about files and tags. Its paths may have {@link Holes}. */
final class Profile {
  private static final Pattern WITH_VALUE =
      Pattern.compile(
          "-[fonlIj]|--(?:format|out|name|lines|snippet-type|retry|retry-total|order|port|jars)");

  final List<String> required = new ArrayList<>();
  final List<String> excluded = new ArrayList<>();
  final List<String> paths = new ArrayList<>();
  private final List<String> tags = new ArrayList<>();

  /** The names of the profiles that its own arguments ask for. */
  final List<String> profiles;

  /** Whether Cucumber picks one of several matching definitions. */
  boolean guesses;

  /** Whether its scenarios are not expected to pass, as with {@code --wip}. */
  private boolean mayFail;

  Profile(List<String> arguments) {
    profiles = add(arguments);
  }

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

  /** Adds arguments, whose paths yield to earlier ones, and gives the profiles that they name. */
  List<String> add(List<String> arguments) {
    boolean takesPaths = paths.isEmpty();
    var named = new ArrayList<String>();
    var words = new ArrayDeque<String>();
    for (String word : arguments) {
      words.addAll(word.startsWith("--") ? List.of(word.split("=", 2)) : List.of(word));
    }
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
        case "-p", "--profile" -> named.add(valueFrom(words));
        default -> {
          if (WITH_VALUE.matcher(word).matches()) {
            words.poll();
          } else if (takesPaths && !word.matches("(?s)[-@].*|\\w+=.*") && Holes.isKnown(word)) {
            paths.add(word.replaceFirst("(?::\\d+)+$", ""));
          }
        }
      }
    }
    return named;
  }

  private static String valueFrom(Deque<String> words) {
    return requireNonNullElse(words.poll(), Holes.ANYTHING);
  }
}
