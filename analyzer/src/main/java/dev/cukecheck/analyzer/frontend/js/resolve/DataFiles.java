package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * The JSON and YAML files of a project, each read once. One that is absent or broken reads as a
 * missing node. Safe on any thread.
 */
public final class DataFiles {
  private static final int MAX_BYTES = 1 << 20;
  private static final List<String> DEPENDENCY_KINDS =
      List.of("dependencies", "devDependencies", "peerDependencies", "optionalDependencies");
  private static final Pattern VERSION = Pattern.compile("[~^>=v ]*(\\d{1,9})(?:\\.(\\d{1,9}))?");
  private static final JsonMapper JSONC =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  /** Apart, so that it is built only for a project that has such files. */
  private static final class Yaml {
    static final YAMLMapper MAPPER = YAMLMapper.builder(new YAMLAnchorReplayingFactory()).build();
  }

  private final Workspace workspace;
  private final Map<String, JsonNode> files = new ConcurrentHashMap<>();
  private final Map<String, String> problems = new ConcurrentHashMap<>();

  DataFiles(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A JSON file, which may hold comments and trailing commas, or a YAML file. */
  public JsonNode read(String path) {
    return files.computeIfAbsent(path, this::parse);
  }

  /** Why a file that was asked for reads as missing although it exists. */
  public Optional<String> problemWith(String path) {
    return Optional.ofNullable(problems.get(path));
  }

  public JsonNode manifest(String folder) {
    return read(RootPaths.join(folder, "package.json"));
  }

  /** The nearest folder that has a {@code package.json}, from this one up; else the root. */
  public String packageOf(String folder) {
    return RootPaths.nearest(folder, each -> manifest(each).isObject()).orElse("");
  }

  /** The version range by which the package in this very folder depends on another. */
  public Optional<String> dependency(String folder, String name) {
    return DEPENDENCY_KINDS.stream()
        .flatMap(kind -> strings(manifest(folder).path(kind).path(name)))
        .findFirst();
  }

  /** The major version of a dependency of the nearest package that has it, if its range says. */
  public Optional<Integer> majorVersion(String folder, String name) {
    return version(folder, name).map(range -> Integer.valueOf(range.group(1)));
  }

  /** Whether that range starts before a release. One without a minor version takes the latest. */
  public boolean isBefore(String folder, String name, int major, int minor) {
    return version(folder, name)
        .filter(
            range ->
                Integer.parseInt(range.group(1)) == major
                    ? range.group(2) != null && Integer.parseInt(range.group(2)) < minor
                    : Integer.parseInt(range.group(1)) < major)
        .isPresent();
  }

  private Optional<Matcher> version(String folder, String name) {
    return RootPaths.upFrom(folder).stream()
        .flatMap(each -> dependency(each, name).stream())
        .findFirst()
        .map(VERSION::matcher)
        .filter(Matcher::lookingAt);
  }

  /** A string, or the strings of an array. */
  public static Stream<String> strings(JsonNode node) {
    return (node.isArray() ? node.valueStream() : Stream.of(node))
        .filter(JsonNode::isString)
        .map(JsonNode::stringValue);
  }

  private JsonNode parse(String path) {
    try {
      if (!workspace.isFile(path)) {
        return MissingNode.getInstance();
      }
      if (workspace.head(path, MAX_BYTES + 1).length <= MAX_BYTES) {
        String text = workspace.text(path);
        boolean json =
            path.endsWith(".json") || (path.endsWith("rc") && text.stripLeading().startsWith("{"));
        return (json ? JSONC : Yaml.MAPPER).readTree(text);
      }
      problems.put(path, path + " is larger than 1 MiB");
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
      String cause = String.valueOf(e.getOriginalMessage()).lines().findFirst().orElse("");
      problems.put(path, path + ":" + line + " does not parse: " + cause);
    } catch (CannotCheckException e) {
      problems.put(path, String.valueOf(e.getMessage()));
    }
    return MissingNode.getInstance();
  }
}
