package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;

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
}
