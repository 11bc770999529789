package dev.cukecheck.analyzer.frontend.python.source;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * One tool's section of an INI or TOML file.
 *
 * @param values by key, the lines of an INI value or the items of a TOML one
 */
public record ToolOptions(String file, Map<String, List<String>> values) {
  private static final Pattern SECTION = Pattern.compile("\\[([^]]++)].*");
  private static final Pattern ENTRY = Pattern.compile("([\\w.-]++)\\s*+[=:](.*)");

  /**
   * The first of some sections, in the nearest folder around one that has any.
   *
   * @param places each a file's name and a section's, such as {@code tox.ini:behave}
   */
  public static Optional<ToolOptions> nearest(Workspace workspace, String start, String... places) {
    for (String folder : RootPaths.upFrom(start)) {
      for (String place : places) {
        String[] names = place.split(":", 2);
        String file = RootPaths.join(folder, names[0]);
        Optional<ToolOptions> found =
            Optional.of(file)
                .filter(workspace::isFile)
                .flatMap(workspace::textIfReadable)
                .flatMap(
                    text -> file.endsWith(".toml") ? toml(text, names[1]) : ini(text, names[1]))
                .map(values -> new ToolOptions(file, values));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  public String folder() {
    return RootPaths.parent(file);
  }

  public List<String> list(String key) {
    return values.getOrDefault(key, List.of());
  }

  /** The value as one line; empty if there is none. */
  public String text(String key) {
    return String.join(" ", list(key));
  }

  private static Optional<Map<String, List<String>>> toml(String text, String section) {
    JsonNode table;
    try {
      table = TomlMapper.shared().readTree(text).at("/" + section.replace('.', '/'));
    } catch (JacksonException _) {
      // The runner would refuse to start, and say where.
      return Optional.empty();
    }
    var values = new HashMap<String, List<String>>();
    table.forEachEntry(
        (key, value) ->
            values.put(
                key,
                (value.isArray() ? value.valueStream() : Stream.of(value))
                    .filter(JsonNode::isValueNode)
                    .map(JsonNode::asString)
                    .toList()));
    return table.isObject() ? Optional.of(values) : Optional.empty();
  }

  private static Optional<Map<String, List<String>>> ini(String text, String section) {
    var sections = new HashMap<String, Map<String, List<String>>>();
    Map<String, List<String>> values = new HashMap<>();
    List<String> lines = new ArrayList<>();
    int keyIndent = Integer.MAX_VALUE;
    for (String line : text.lines().filter(each -> !each.matches("\\s*+(?:[#;].*)?")).toList()) {
      int indent = line.length() - line.stripLeading().length();
      Matcher header = SECTION.matcher(line.strip());
      Matcher entry = ENTRY.matcher(line.strip());
      if (indent > keyIndent) {
        lines.add(line.strip());
      } else if (header.matches()) {
        values = sections.computeIfAbsent(header.group(1), _ -> new HashMap<>());
        keyIndent = Integer.MAX_VALUE;
      } else if (entry.matches()) {
        keyIndent = indent;
        lines = new ArrayList<>(entry.group(2).strip().lines().toList());
        values.put(entry.group(1).toLowerCase(Locale.ROOT), lines);
      }
    }
    return Optional.ofNullable(sections.get(section));
  }
}
