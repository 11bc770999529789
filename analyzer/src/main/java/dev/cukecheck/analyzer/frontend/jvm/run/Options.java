package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.PlatformTags;
import dev.cukecheck.analyzer.frontend.jvm.project.TestTask;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The options of Cucumber that one place gives. Each replaces that of a weaker place whole.
 *
 * @param buildTags those by which the build selects among the JUnit Platform's tests
 */
record Options(Map<Option, List<PartialText>> values, PlatformTags buildTags) {
  static final Options NONE = new Options(Map.of());

  static final List<PartialText> COMPUTED = List.of(PartialText.UNKNOWN);

  static final String LEGACY = "cucumber.options";
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{[^}]*+}");
  private static final Pattern TAKES_A_VALUE =
      Pattern.compile(
          "-[pnf]|--(?:(?:add-)?plugin|format|name|threads|snippets|order|count|object-factory"
              + "|uuid-generator|i18n.*)");

  /** The options that decide what is run, and with which glue. */
  enum Option {
    GLUE("cucumber.glue", "--glue", "-g"),
    GLUE_CLASSES("cucumber.glue.classes", "--glue-class"),
    GLUE_INCLUDED_CLASS_NAME_PATTERN(
        "cucumber.glue.included-class-name-pattern", "--glue-included-class-name-pattern"),
    GLUE_EXCLUDED_CLASS_NAME_PATTERN(
        "cucumber.glue.excluded-class-name-pattern", "--glue-excluded-class-name-pattern"),
    FEATURES("cucumber.features"),
    FILTER_TAGS("cucumber.filter.tags", "--tags", "-t");

    static final Set<Option> OF_GLUE = EnumSet.range(GLUE, GLUE_EXCLUDED_CLASS_NAME_PATTERN);

    final String property;
    private final String flags;

    Option(String property, String... flags) {
      this.property = property;
      this.flags = " " + String.join(" ", flags) + " ";
    }

    private boolean isList() {
      return this == GLUE || this == GLUE_CLASSES || this == FEATURES;
    }
  }

  private Options(Map<Option, List<PartialText>> values) {
    this(values, PlatformTags.NONE);
  }

  /**
   * The options among properties or environment variables, whose values may have holes.
   *
   * @param readsLegacy whether {@code cucumber.options} counts, as it did before version 6
   */
  static Options ofProperties(Map<String, String> properties, boolean readsLegacy) {
    var values = new EnumMap<Option, List<PartialText>>(Option.class);
    for (Option key : Option.values()) {
      String value = lookUp(properties, key.property);
      // What is left to the command line is absent from a plain build; but any tags may be run.
      if (!value.isBlank() && (key == Option.FILTER_TAGS || !REFERENCE.matcher(value).matches())) {
        values.put(key, parse(key, value));
      }
    }
    String legacy = readsLegacy ? lookUp(properties, LEGACY) : "";
    if (REFERENCE.matcher(legacy).matches() || legacy.equals(PartialText.HOLE)) {
      values.putIfAbsent(Option.FILTER_TAGS, COMPUTED);
      return new Options(values);
    }
    return ofArguments(ShellWords.split(legacy)).under(new Options(values));
  }

  /** The options of a task for JUnit 4 or TestNG, where system properties beat the environment. */
  static Options ofTask(TestTask task, boolean readsLegacy) {
    return ofProperties(task.environment(), readsLegacy)
        .under(ofProperties(task.systemProperties(), readsLegacy));
  }

  /** The options that a task gives to the JUnit Platform alone. */
  static Options ofPlatform(TestTask task) {
    return new Options(ofProperties(task.parameters(), false).values, task.tags());
  }

  /** The options of a command line. */
  static Options ofArguments(List<String> arguments) {
    var values = new EnumMap<Option, List<PartialText>>(Option.class);
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      Option key =
          Stream.of(Option.values())
              .filter(each -> each.flags.contains(" " + word + " "))
              .findFirst()
              .orElse(Option.FEATURES);
      if (key != Option.FEATURES || TAKES_A_VALUE.matcher(word).matches()) {
        i++;
      }
      if (i < arguments.size()
          && (key != Option.FEATURES
              || !(word.startsWith("-") || REFERENCE.matcher(word).matches()))) {
        values.computeIfAbsent(key, _ -> new ArrayList<>()).addAll(parse(key, arguments.get(i)));
      }
    }
    return new Options(values);
  }

  List<PartialText> get(Option key) {
    return values.getOrDefault(key, List.of());
  }

  /** Those of an option's values that are not computed. */
  List<String> known(Option key) {
    return get(key).stream().filter(PartialText::isKnown).map(PartialText::display).toList();
  }

  boolean computes(Option key) {
    return !get(key).stream().allMatch(PartialText::isKnown);
  }

  /** Whether it says where the glue is. */
  boolean namesGlue() {
    return values.containsKey(Option.GLUE) || values.containsKey(Option.GLUE_CLASSES);
  }

  /** These options, with one replaced unless no value is given. */
  Options with(Option key, List<PartialText> given) {
    return given.isEmpty() ? this : under(new Options(Map.of(key, given)));
  }

  Options without(Option key) {
    var rest = new HashMap<>(values);
    rest.remove(key);
    return new Options(rest, buildTags);
  }

  /** The scenarios that its tags select. */
  ScenarioFilter filter() {
    // Tags that are computed leave nothing out.
    return known(Option.FILTER_TAGS).stream()
        .map(ScenarioFilter::ofTags)
        .reduce(buildTags.filter(), ScenarioFilter::and);
  }

  /** These options, where the stronger ones say nothing. */
  Options under(Options stronger) {
    var all = new HashMap<>(values);
    all.putAll(stronger.values);
    return new Options(
        all, stronger.buildTags.equals(PlatformTags.NONE) ? buildTags : stronger.buildTags);
  }

  /** Cucumber also takes {@code CUCUMBER_GLUE} and {@code cucumber_glue}. */
  private static String lookUp(Map<String, String> properties, String name) {
    String plain = name.replaceAll("[.-]", "_");
    return Stream.of(name, plain.toUpperCase(Locale.ROOT), plain)
        .map(properties::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  private static List<PartialText> parse(Option key, String value) {
    String marked = REFERENCE.matcher(value).replaceAll(PartialText.HOLE);
    return (key.isList() ? Stream.of(marked.split(",")) : Stream.of(marked))
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .map(part -> key == Option.FILTER_TAGS ? Conventions.modernTags(part) : part)
        .map(PartialText::ofMarked)
        .toList();
  }
}
