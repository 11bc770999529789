package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Finds configuration files and reads them as data. None is ever run. */
record ConfigFiles(
    Workspace workspace,
    List<String> candidates,
    DataFiles data,
    JsProgram program,
    JsLoaders loaders,
    RunnerGlobs globs,
    Consumer<String> warnings) {
  static final String SCRIPT = "\\.[cm]?[jt]s";

  private static final List<String> NAME_PARTS =
      List.of("conf", "cucumber", "cypress", "package", "protractor", "wdio");

  /** One pass over all files leaves the few that {@link #named} need look at. */
  static List<String> candidates(Workspace workspace) {
    return workspace.files().stream()
        .filter(path -> NAME_PARTS.stream().anyMatch(RootPaths.name(path)::contains))
        .filter(path -> !RootPaths.isInstalled(path))
        .toList();
  }

  /** The project's own files whose name fits a regex. */
  List<String> named(String regex) {
    Pattern name = Pattern.compile(regex);
    return candidates.stream()
        .filter(path -> name.matcher(RootPaths.name(path)).matches())
        .toList();
  }

  /** The folders of the project's own packages. */
  List<String> packages() {
    return named("package\\.json").stream().map(RootPaths::parent).toList();
  }

  /** Those of the files of these names that a folder holds. */
  Stream<String> existing(String folder, Stream<String> names) {
    return names.map(name -> RootPaths.join(folder, name)).filter(workspace::isFile);
  }

  /** The folders from which a file's paths may start: its own, then its package's. */
  List<String> bases(String file) {
    String folder = RootPaths.parent(file);
    String own = data.packageOf(folder);
    // A manifest that only sets the type of its modules is no place to start a runner.
    boolean isMarker = List.copyOf(data.manifest(own).propertyNames()).equals(List.of("type"));
    return Stream.of(folder, isMarker ? data.packageOf(RootPaths.parent(own)) : own)
        .distinct()
        .toList();
  }

  /** Whether a file holds a word, which is far cheaper to learn than what it exports. */
  boolean mentions(String file, String word) {
    return text(file).contains(word);
  }

  /** The first line that holds a text; the file's first if the text is computed. */
  Span lineWith(String file, String wanted) {
    String text = text(file);
    int at = Math.max(0, text.indexOf(wanted));
    return Span.ofLine(file, 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count());
  }

  private String text(String file) {
    try {
      return workspace.text(file);
    } catch (CannotCheckException e) {
      warnings.accept(String.valueOf(e.getMessage()));
      return "";
    }
  }

  /** Whether the package in this folder, or one around it, depends on another. */
  boolean sees(String folder, String dependency) {
    return RootPaths.upFrom(folder).stream()
        .anyMatch(each -> data.dependency(each, dependency).isPresent());
  }

  /** Whether the package in this very folder depends on any of the frameworks. */
  boolean dependsOn(String folder, Framework... frameworks) {
    return Stream.of(frameworks)
        .flatMap(framework -> framework.modules().stream())
        .anyMatch(module -> data.dependency(folder, module).isPresent());
  }

  ConfigValue manifest(String folder) {
    return plain(data.manifest(folder));
  }

  /** A data file's content, or all that a module exports. */
  ConfigValue read(String file) {
    if (Scripts.isScript(file)) {
      return new ConfigValue(program.configuration(file).exports());
    }
    JsonNode content = data.read(file);
    data.problemWith(file)
        .ifPresent(problem -> warnings.accept(problem + "; the runner's paths are guessed"));
    return plain(content);
  }

  /**
   * A file's one configuration object. Where that comes out of a function of some package, such as
   * a preset or a deep merge, it is what the function was given.
   */
  ConfigValue exported(String file) {
    ConfigValue exports = read(file);
    ConfigValue config = exports.first("config", "default").or(exports);
    if (!config.isUnknown()) {
      return config;
    }
    return calls(file).reversed().stream()
        .filter(call -> call.span().path().equals(file))
        .map(call -> new ConfigValue(call.arguments()).objects())
        .map(objects -> objects.reduce(ConfigValue.ABSENT, ConfigValue::merge))
        .filter(ConfigValue::isObject)
        .findFirst()
        .orElse(config);
  }

  List<ConfigModule.Call> calls(String file) {
    return program.configuration(file).calls();
  }

  private static ConfigValue plain(JsonNode node) {
    return node.isMissingNode()
        ? ConfigValue.ABSENT
        : new ConfigValue(JsonMapper.shared().treeToValue(node, Object.class));
  }
}
