package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A Gradle version catalog, such as {@code gradle/libs.versions.toml}. */
final class VersionCatalog {
  private static final String SUFFIX = ".versions.toml";

  private static final Pattern SECTION_OR_ENTRY =
      Pattern.compile(
          "(?m)^\\h*+(?:\\[(\\w++)]|['\"]?+([\\w.-]++)['\"]?+\\h*+=\\h*+(\\[[^\\]]*+]|[^#\\n]++))");
  private static final Pattern STRING =
      Pattern.compile("(?:(\\w++)\\h*+=\\h*+)?['\"]([^'\"]*+)['\"]");

  private final Pattern accessor;
  private final Map<String, String> versions = new HashMap<>();

  /** The entries' own dependencies, by what follows the catalog's name in a script. */
  private final Map<String, List<Dependency>> libraries = new TreeMap<>();

  private final Map<String, List<String>> bundles = new HashMap<>();

  static List<VersionCatalog> in(Workspace workspace, String folder) {
    return workspace.filesUnder(folder).stream()
        .filter(path -> path.endsWith(SUFFIX))
        .map(path -> new VersionCatalog(path, workspace.textIfReadable(path).orElse("")))
        .toList();
  }

  private VersionCatalog(String path, String toml) {
    String name = StringUtils.substringBefore(RootPaths.name(path), SUFFIX);
    accessor = Pattern.compile("\\b" + Pattern.quote(name) + "\\.([\\w.]+?)(?:\\.get)?(?![\\w.])");
    String section = "";
    int line = 1;
    int counted = 0;
    for (Matcher entry = SECTION_OR_ENTRY.matcher(toml); entry.find(); ) {
      line += StringUtils.countMatches(toml.substring(counted, entry.start()), '\n');
      counted = entry.start();
      if (entry.group(1) != null) {
        section = entry.group(1);
      } else {
        add(section, dotted(entry.group(2)), entry.group(3), Span.ofLine(path, line));
      }
    }
  }

  /** The dependencies that a line of a script takes from the catalog. */
  List<Dependency> usedIn(String line) {
    return accessor
        .matcher(line)
        .results()
        .flatMap(use -> bundles.getOrDefault(use.group(1), List.of(use.group(1))).stream())
        .flatMap(alias -> libraries.getOrDefault(alias, List.of()).stream())
        .toList();
  }

  /** All that it lists. A convention plugin may use them where no script does. */
  List<Dependency> all() {
    return libraries.values().stream().flatMap(List::stream).toList();
  }

  /** The versions, under the names by which dependencies refer to them. */
  Map<String, String> versions() {
    return versions;
  }

  private void add(String section, String alias, String value, Span span) {
    var fields = new HashMap<String, String>();
    STRING
        .matcher(value)
        .results()
        .forEach(field -> fields.put(StringUtils.defaultString(field.group(1)), field.group(2)));
    switch (section) {
      case "versions" ->
          versions.put("versions." + alias, firstOf(fields, "", "prefer", "strictly", "require"));
      case "bundles" ->
          bundles.put(
              "bundles." + alias,
              STRING.matcher(value).results().map(member -> dotted(member.group(2))).toList());
      case "libraries" -> {
        String module =
            fields.containsKey("group")
                ? fields.get("group") + ":" + fields.get("name")
                : firstOf(fields, "", "module");
        String version =
            fields.containsKey("ref")
                ? "versions." + dotted(firstOf(fields, "ref"))
                : firstOf(fields, "version", "prefer", "strictly", "require");
        String[] parts = (module + ":" + version + ":").split(":", -1);
        libraries.put(
            alias, List.of(Dependency.ofGradle(span, parts[0], parts[1], parts[2], false)));
      }
      default -> {}
    }
  }

  private static String firstOf(Map<String, String> fields, String... keys) {
    return List.of(keys).stream()
        .filter(fields::containsKey)
        .findFirst()
        .map(fields::get)
        .orElse("");
  }

  private static String dotted(String alias) {
    return alias.replaceAll("[-_]", ".");
  }
}
