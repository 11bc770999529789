package dev.cukecheck.analyzer.config;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Settings from a command line, under their configuration keys. They beat any file. */
public final class Flags {
  private final Map<String, Field> fields = new LinkedHashMap<>();

  /** A flag with a value; null where it was not given. */
  public Flags value(String key, String flag, @Nullable Object value) {
    if (value != null) {
      fields.put(key, Field.ofFlag(flag, value));
    }
    return this;
  }

  /** A flag without a value, which if given sets its key to true. */
  public Flags toggle(String key, boolean given) {
    return value(key, key, given ? true : null);
  }

  /** A flag that repeats, and whose values split at commas outside braces and brackets. */
  public Flags list(String key, String flag, List<String> values) {
    List<String> items =
        values.stream().flatMap(value -> split(GlobSpelling.withSlashes(value)).stream()).toList();
    return value(key, flag, values.isEmpty() ? null : items);
  }

  /** Severities, each as {@code RULE=SEVERITY}. */
  public Flags rules(String flag, List<String> assignments) {
    var levels = new LinkedHashMap<String, String>();
    for (String assignment : assignments) {
      String[] sides = assignment.split("=", 2);
      if (sides.length < 2) {
        throw Field.ofFlag(flag, assignment)
            .invalid("expected RULE=SEVERITY, not `" + assignment + "`");
      }
      levels.put(sides[0].strip(), sides[1].strip());
    }
    return value("rules", flag, levels);
  }

  Map<String, Field> fields() {
    return fields;
  }

  private static List<String> split(String value) {
    var items = new ArrayList<String>();
    int depth = 0;
    int start = 0;
    boolean escaped = false;
    for (int i = 0; i < value.length(); i++) {
      char c = escaped ? ' ' : value.charAt(i);
      escaped = c == '\\';
      if (c == '{' || c == '[') {
        depth++;
      } else if (c == '}' || c == ']') {
        depth = Math.max(0, depth - 1);
      } else if (c == ',' && depth == 0) {
        items.add(value.substring(start, i));
        start = i + 1;
      }
    }
    items.add(value.substring(start));
    return items.stream().map(String::strip).toList();
  }
}
