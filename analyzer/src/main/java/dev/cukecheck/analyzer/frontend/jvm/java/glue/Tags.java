package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.stream.Stream;

/** Tag conditions as hooks and runners write them, which before version 5 could be a list. */
public final class Tags {
  private Tags() {}

  /** One tag expression for a string or an array of strings. */
  public static PartialText expression(List<PartialText> parts) {
    List<String> modern =
        parts.stream().map(part -> Conventions.modernTags(part.display())).toList();
    return parts.stream().allMatch(PartialText::isKnown)
        ? PartialText.of(Conventions.allTags(modern))
        : PartialText.UNKNOWN;
  }

  /** One tag expression for JUnit's filters, which have another syntax. */
  public static PartialText ofSuite(List<PartialText> included, List<PartialText> excluded) {
    if (!Stream.of(included, excluded).flatMap(List::stream).allMatch(PartialText::isKnown)) {
      return PartialText.UNKNOWN;
    }
    Stream<String> parts =
        Stream.of(anyOf(included), excluded.isEmpty() ? "" : "not (" + anyOf(excluded) + ")");
    return PartialText.of(Conventions.allTags(parts.filter(part -> !part.isBlank()).toList()));
  }

  private static String anyOf(List<PartialText> junitExpressions) {
    return junitExpressions.stream()
        .map(PartialText::display)
        .collect(joining("|"))
        .replaceAll("[^\\s()!&|]++", "@$0")
        .replace("!", " not ")
        .replace("&", " and ")
        .replace("|", " or ");
  }
}
