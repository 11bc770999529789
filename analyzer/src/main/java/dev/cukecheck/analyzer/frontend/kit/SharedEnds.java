package dev.cukecheck.analyzer.frontend.kit;

import org.apache.commons.lang3.StringUtils;

/** What two texts have in common at their ends, in whole characters. */
public final class SharedEnds {
  private SharedEnds() {}

  public static String start(String one, String other) {
    String start = StringUtils.getCommonPrefix(one, other);
    // Two emoji often share the first half of their surrogate pairs, which alone matches neither.
    return !start.isEmpty() && Character.isHighSurrogate(start.charAt(start.length() - 1))
        ? start.substring(0, start.length() - 1)
        : start;
  }

  public static String end(String one, String other) {
    return StringUtils.reverse(start(StringUtils.reverse(one), StringUtils.reverse(other)));
  }
}
