package dev.cukecheck.diagnostics;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Locale;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Complaints about a mistyped name. */
public final class Spelling {
  private Spelling() {}

  /** Suggests the nearest known name or, where none is near, lists them all. */
  public static String unknown(String what, String name, Collection<String> known) {
    var sorted = new TreeSet<>(known);
    String advice =
        sorted.stream()
            .min(comparingInt(candidate -> distance(name, candidate)))
            .filter(nearest -> distance(name, nearest) <= Math.max(2, nearest.length() / 3))
            .map(nearest -> "did you mean `" + nearest + "`?")
            .orElseGet(() -> "expected one of " + String.join(", ", sorted));
    return "unknown " + what + " `" + name + "`; " + advice;
  }

  private static int distance(String typed, String known) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(typed.toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT));
  }
}
