package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.PluginException;
import dev.cukecheck.plugin.TestClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The executions of Surefire and Failsafe in a module's effective pom. */
final class TestExecutions {
  private static final Pattern LATE_REFERENCE = Pattern.compile("[@$]\\{([^}]*)}");

  private enum Tool {
    SUREFIRE("surefire", "test", "test", "Test*,*Test,*Tests,*TestCase"),
    FAILSAFE("failsafe", "integration-test", "it.test", "IT*,*IT,*ITCase");

    final String prefix;
    final String goal;
    final String selector;
    final String includes;

    Tool(String prefix, String goal, String selector, String includes) {
      this.prefix = prefix;
      this.goal = goal;
      this.selector = selector;
      this.includes = includes;
    }
  }

  private record Execution(Tool tool, String name, Xpp3Dom configuration) {
    Stream<Xpp3Dom> children(String parameter) {
      return Stream.ofNullable(configuration.getChild(parameter))
          .flatMap(element -> Stream.of(element.getChildren()));
    }
  }

  private final MavenProject module;
  private final Properties commandLine;
  private final Map<String, String> environment;
  private final List<Execution> executions = new ArrayList<>();

  TestExecutions(MavenProject module, Properties commandLine, Map<String, String> environment) {
    this.module = module;
    this.commandLine = commandLine;
    this.environment = environment;
    for (Tool tool : Tool.values()) {
      Plugin plugin = module.getPlugin("org.apache.maven.plugins:maven-" + tool.prefix + "-plugin");
      if (plugin != null) {
        add(tool, plugin);
      }
    }
  }

  private void add(Tool tool, Plugin plugin) {
    List<PluginExecution> bound =
        plugin.getExecutions().stream()
            .filter(each -> each.getGoals().contains(tool.goal) && !"none".equals(each.getPhase()))
            .toList();
    for (PluginExecution each : bound) {
      String name = bound.size() == 1 ? "" : each.getId();
      executions.add(new Execution(tool, name, configurationOf(each)));
    }
    if (bound.isEmpty()) {
      executions.add(new Execution(tool, "", configurationOf(plugin)));
    }
  }

  boolean isEmpty() {
    return executions.isEmpty();
  }

  List<BuildTask> tasks(TestClassPath classPath) {
    executions.stream()
        .flatMap(execution -> list(execution, "additionalClasspathElements").stream())
        .forEach(element -> classPath.addLibrary(Modules.folderOf(module).resolve(element)));
    return executions.stream().map(execution -> task(execution, classPath)).toList();
  }

  private BuildTask task(Execution execution, TestClassPath classPath) {
    var variables = new HashMap<>(environment);
    variables.putAll(map(execution, "environmentVariables"));
    try {
      var parameters = new Properties();
      parameters.load(
          new StringReader(
              map(execution, "properties").getOrDefault("configurationParameters", "")));
      return new BuildTask(
          execution.name(),
          Modules.folderOf(module).toString(),
          List.of(),
          classPath.libraries(),
          classPath.modules(),
          classPath.modulesWithTests(),
          systemProperties(execution),
          variables,
          BuildTask.options(parameters),
          includes(execution),
          list(execution, "excludes"));
    } catch (IOException | IllegalArgumentException e) {
      throw new PluginException(
          "cukecheck cannot read the tests' properties of " + module.getId(), e);
    }
  }

  /** In Surefire's order, the weakest first. */
  private Map<String, String> systemProperties(Execution execution) throws IOException {
    Tool tool = execution.tool();
    var all = new Properties();
    all.putAll(BuildTask.definedBy(words(value(execution, "argLine", "argLine").orElse(""))));
    all.putAll(map(execution, "systemProperties"));
    Optional<Path> file =
        value(execution, "systemPropertiesFile", tool.prefix + ".systemPropertiesFile")
            .map(Modules.folderOf(module)::resolve)
            .filter(Files::isRegularFile);
    if (file.isPresent()) {
      try (InputStream in = Files.newInputStream(file.get())) {
        all.load(in);
      }
    }
    all.putAll(map(execution, "systemPropertyVariables"));
    if (text(execution.configuration(), "promoteUserPropertiesToSystemProperties")
        .map(Boolean::parseBoolean)
        .orElse(true)) {
      all.putAll(commandLine);
    }
    all.putAll(map(execution, "userPropertyVariables"));
    return BuildTask.options(all);
  }

  /** A choice of tests on the command line adds to these: it must not change what is checked. */
  private List<String> includes(Execution execution) {
    if (execution.children("suiteXmlFiles").findAny().isPresent()
        || execution.configuration().getChild("includesFile") != null) {
      return List.of();
    }
    List<String> named = list(execution, "includes");
    return Stream.concat(
            named.isEmpty() ? split(execution.tool().includes) : named.stream(),
            value(execution, "test", execution.tool().selector).stream()
                .flatMap(TestExecutions::split))
        .toList();
  }

  private List<String> words(String argLine) {
    String filled =
        LATE_REFERENCE
            .matcher(argLine)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        module
                            .getProperties()
                            .getProperty(found.group(1), "${" + found.group(1) + "}")));
    try {
      return List.of(CommandLineUtils.translateCommandline(filled.replaceAll("\\s", " ")));
    } catch (Exception e) {
      throw new PluginException("cukecheck cannot read the argLine of " + module.getId(), e);
    }
  }

  /** A parameter, or else the property that stands for it. */
  private Optional<String> value(Execution execution, String parameter, String property) {
    return text(execution.configuration(), parameter)
        .or(() -> Optional.ofNullable(commandLine.getProperty(property)))
        .or(() -> Optional.ofNullable(module.getProperties().getProperty(property)));
  }

  /** Maven takes an entry as an element of its own name, or as a property with name and value. */
  private static Map<String, String> map(Execution execution, String parameter) {
    var entries = new HashMap<String, String>();
    execution
        .children(parameter)
        .forEach(
            entry ->
                entries.put(
                    text(entry, "name").orElse(entry.getName()),
                    text(entry, "value").orElse(Objects.requireNonNullElse(entry.getValue(), ""))));
    return entries;
  }

  private static List<String> list(Execution execution, String parameter) {
    return Stream.concat(
            text(execution.configuration(), parameter).stream(),
            execution.children(parameter).map(Xpp3Dom::getValue).filter(Objects::nonNull))
        .flatMap(TestExecutions::split)
        .toList();
  }

  private static Stream<String> split(String list) {
    return Stream.of(list.split(",")).map(String::strip).filter(item -> !item.isEmpty());
  }

  private static Optional<String> text(Xpp3Dom parent, String child) {
    return Optional.ofNullable(parent.getChild(child)).map(Xpp3Dom::getValue);
  }

  private static Xpp3Dom configurationOf(ConfigurationContainer container) {
    return container.getConfiguration() instanceof Xpp3Dom given
        ? given
        : new Xpp3Dom("configuration");
  }
}
