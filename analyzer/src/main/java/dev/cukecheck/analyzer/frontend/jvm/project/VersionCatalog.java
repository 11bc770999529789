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
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** A Gradle version catalog, such as {@code gradle/libs.versions.toml}. */
final class VersionCatalog {
  private static final String SUFFIX = ".versions.toml";

  private static final TomlMapper TOML = new TomlMapper();

  private final Pattern accessor;
  private final Map<String, String> versions = new HashMap<>();

  /** The entries' own dependencies, by what follows the catalog's name in a script. */
  private final Map<String, Dependency> libraries = new TreeMap<>();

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
    JsonNode root = parse(toml);
    for (var version : root.path("versions").properties()) {
      versions.put("versions." + dotted(version.getKey()), versionOf(version.getValue()));
    }
    for (var bundle : root.path("bundles").properties()) {
      Stream<String> members = bundle.getValue().valueStream().map(one -> dotted(one.asString("")));
      bundles.put("bundles." + dotted(bundle.getKey()), members.toList());
    }
    for (var entry : root.path("libraries").properties()) {
      Span span = Span.ofLine(path, lineOf(entry.getKey(), toml));
      libraries.put(dotted(entry.getKey()), library(entry.getValue(), span));
    }
  }

  /** The dependencies that a line of a script takes from the catalog. */
  List<Dependency> usedIn(String line) {
    return accessor
        .matcher(line)
        .results()
        .flatMap(use -> bundles.getOrDefault(use.group(1), List.of(use.group(1))).stream())
        .flatMap(alias -> Stream.ofNullable(libraries.get(alias)))
        .toList();
  }

  /** All that it lists. A convention plugin may use them where no script does. */
  List<Dependency> all() {
    return List.copyOf(libraries.values());
  }

  /** The versions, under the names by which dependencies refer to them. */
  Map<String, String> versions() {
    return versions;
  }

  private static JsonNode parse(String toml) {
    try {
      return TOML.readTree(toml);
    } catch (JacksonException _) {
      // Gradle can build nothing with this catalog either.
      return MissingNode.getInstance();
    }
  }

  private static Dependency library(JsonNode entry, Span span) {
    String module =
        entry.has("group")
            ? entry.path("group").asString("") + ":" + entry.path("name").asString("")
            : (entry.isString() ? entry : entry.path("module")).asString("");
    String[] parts = (module + ":" + versionOf(entry.path("version")) + ":").split(":", -1);
    return Dependency.ofGradle(span, parts[0], parts[1], parts[2]);
  }

  private static String versionOf(JsonNode version) {
    if (version.has("ref")) {
      return "versions." + dotted(version.path("ref").asString(""));
    }
    return Stream.of("prefer", "strictly", "require")
        .filter(version::has)
        .findFirst()
        .map(version::path)
        .orElse(version)
        .asString("");
  }

  /** The parsed tree has no positions. */
  private static int lineOf(String library, String toml) {
    int section = Math.max(0, toml.indexOf("[libraries"));
    Matcher key =
        Pattern.compile("(?m)^\\h*+['\"]?" + Pattern.quote(library) + "(?![\\w-])").matcher(toml);
    int start = key.find(section) ? key.start() : section;
    return 1 + StringUtils.countMatches(toml.substring(0, start), '\n');
  }

  private static String dotted(String alias) {
    return alias.replaceAll("[-_]", ".");
  }
}
