package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.List;
import java.util.stream.Stream;

/** The tag expressions, in JUnit's syntax, by which a build or a suite selects tests. */
public record PlatformTags(List<String> included, List<String> excluded) {
  public static final PlatformTags NONE = new PlatformTags(List.of(), List.of());

  /** Tags that are computed leave nothing out. */
  public ScenarioFilter filter() {
    String all = included + "" + excluded;
    if (all.contains(PartialText.HOLE) || all.contains("${")) {
      return ScenarioFilter.ALL;
    }
    Stream<String> parts =
        Stream.of(anyOf(included), excluded.isEmpty() ? "" : "not (" + anyOf(excluded) + ")");
    return ScenarioFilter.ofTags(
        Conventions.allTags(parts.filter(part -> !part.isBlank()).toList()));
  }

  private static String anyOf(List<String> expressions) {
    return String.join("|", expressions)
        .replaceAll("[^\\s()!&|]++", "@$0")
        .replace("!", " not ")
        .replace("&", " and ")
        .replace("|", " or ");
  }
}
