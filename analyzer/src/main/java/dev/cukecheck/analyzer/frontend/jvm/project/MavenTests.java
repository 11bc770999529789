package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The executions of Surefire and Failsafe in a module, with one choice of profiles. */
final class MavenTests {
  private static final String SUREFIRE = "maven-surefire-plugin";
  private static final Map<String, List<String>> DEFAULT_INCLUDES =
      Map.of(
          SUREFIRE,
          List.of("Test*", "*Test", "*Tests", "*TestCase"),
          "maven-failsafe-plugin",
          List.of("IT*", "*IT", "*ITCase"));
  private static final Pattern REFERENCE = Pattern.compile("[$@]\\{([^${}]++)}");
  private static final Pattern DEFINE =
      Pattern.compile("-D([\\w.-]++)=(?:\"([^\"]*+)\"|'([^']*+)'|(\\S*+))");
  private static final Pattern PARAMETER = Pattern.compile("(?m)^\\h*+([\\w.-]++)\\h*+[=:](.*+)");
  private static final int MAX_EXPANSIONS = 8;
  private static final int MAX_VALUE_LENGTH = 10_000;

  /** The projects and their active profiles, of which each overrides those before it. */
  private final List<XmlElement> parts = new ArrayList<>();

  private final Map<String, String> properties = new HashMap<>();
  private final String profile;

  private MavenTests(List<XmlElement> projects, String profile) {
    this.profile = profile;
    for (XmlElement project : projects.reversed()) {
      Predicate<XmlElement> named = each -> each.text("id").equals(profile);
      // Naming one profile of a pom turns off those that are active by default.
      Predicate<XmlElement> active =
          MavenPom.profilesOf(project).anyMatch(named)
              ? named
              : each -> each.text("activation/activeByDefault").equals("true");
      parts.add(project);
      MavenPom.profilesOf(project).filter(active).forEach(parts::add);
    }
    parts.forEach(part -> part.at("properties/*").forEach(p -> properties.put(p.name(), p.text())));
  }

  /**
   * The tasks of a plain build, and of a build with each profile.
   *
   * @param files a module's pom and its parents, nearest first
   */
  static List<TestTask> of(List<BuildFile> files) {
    List<XmlElement> projects = files.stream().flatMap(file -> file.pom().stream()).toList();
    if (projects.isEmpty()) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(""), projects.stream().flatMap(MavenPom::profilesOf).map(p -> p.text("id")))
        .distinct()
        .map(profile -> new MavenTests(projects, profile))
        .flatMap(build -> DEFAULT_INCLUDES.keySet().stream().sorted().flatMap(build::executions))
        .toList();
  }

  private Stream<TestTask> executions(String artifact) {
    List<XmlElement> plugins =
        Stream.of("build/pluginManagement/plugins/plugin", "build/plugins/plugin")
            .flatMap(path -> parts.stream().flatMap(part -> part.at(path)))
            .filter(plugin -> plugin.text("artifactId").equals(artifact))
            .toList();
    List<XmlElement> shared = plugins.stream().flatMap(one -> one.at("configuration")).toList();
    var byId = new LinkedHashMap<String, List<XmlElement>>();
    for (XmlElement execution :
        plugins.stream().flatMap(p -> p.at("executions/execution")).toList()) {
      byId.computeIfAbsent(execution.text("id"), _ -> new ArrayList<>(shared))
          .addAll(execution.at("configuration").toList());
    }
    if (byId.isEmpty() && (artifact.equals(SUREFIRE) || !shared.isEmpty())) {
      byId.put("", shared);
    }
    return byId.entrySet().stream()
        .map(own -> task(artifact, byId.size() == 1 ? "" : own.getKey(), inForce(own.getValue())));
  }

  /** Those from the last one on that overrides all before it. */
  private static List<XmlElement> inForce(List<XmlElement> configurations) {
    int last =
        configurations.stream()
            .map(one -> one.attribute("combine.self"))
            .toList()
            .lastIndexOf("override");
    return configurations.subList(Math.max(0, last), configurations.size());
  }

  private TestTask task(String artifact, String id, List<XmlElement> configurations) {
    var system = new HashMap<String, String>();
    var environment = new HashMap<String, String>();
    var parameters = new HashMap<String, String>();
    String argLine =
        last(configurations, "argLine").map(List::getFirst).orElseGet(() -> expand("${argLine}"));
    for (Matcher define = DEFINE.matcher(argLine); define.find(); ) {
      system.put(define.group(1), GradleScript.firstGroup(define, 2));
    }
    for (XmlElement own : configurations) {
      for (XmlElement p : own.at("systemProperties/*").toList()) {
        boolean isPair = p.name().equals("property");
        system.put(isPair ? p.text("name") : p.name(), expand(isPair ? p.text("value") : p.text()));
      }
      own.at("systemPropertyVariables/*").forEach(p -> system.put(p.name(), expand(p.text())));
      own.at("environmentVariables/*").forEach(p -> environment.put(p.name(), expand(p.text())));
      PARAMETER
          .matcher(own.text("properties/configurationParameters"))
          .results()
          .forEach(line -> parameters.put(line.group(1), expand(line.group(2).strip())));
    }
    List<String> includes =
        last(configurations, "test")
            .or(() -> last(configurations, "includes/*"))
            .orElse(DEFAULT_INCLUDES.getOrDefault(artifact, List.of()));
    return new TestTask(
        (profile + " " + id).strip(),
        profile,
        !profile.isEmpty(),
        system,
        environment,
        parameters,
        new PlatformTags(
            groups(configurations, "groups"), groups(configurations, "excludedGroups")),
        last(configurations, "suiteXmlFiles/*").isEmpty() ? patterns(includes) : List.of(),
        patterns(last(configurations, "excludes/*").orElse(List.of())));
  }

  /** A list of JUnit's tags, which a property can give too. What is forwarded counts as absent. */
  private List<String> groups(List<XmlElement> configurations, String name) {
    return patterns(last(configurations, name).orElseGet(() -> List.of(expand("${" + name + "}"))))
        .stream()
        .map(String::strip)
        .filter(tags -> !tags.isEmpty() && !REFERENCE.matcher(tags).matches())
        .toList();
  }

  /** The values at a path, in the last configuration that has any. */
  private Optional<List<String>> last(List<XmlElement> configurations, String path) {
    return configurations.reversed().stream()
        .map(own -> own.at(path).map(element -> expand(element.text())).toList())
        .filter(values -> !values.isEmpty())
        .findFirst();
  }

  private static List<String> patterns(List<String> lists) {
    return lists.stream().flatMap(list -> Stream.of(list.split(","))).toList();
  }

  private String expand(String written) {
    String value = written.replaceAll("\\$\\{(?:project\\.)?basedir}", ".");
    value = value.replace("${project.build.directory}", "target");
    for (int i = 0; i < MAX_EXPANSIONS && value.length() < MAX_VALUE_LENGTH; i++) {
      value = Spellings.replace(REFERENCE, value, this::valueOf);
    }
    return value;
  }

  private String valueOf(MatchResult reference) {
    return properties.getOrDefault(reference.group(1), "${" + reference.group(1) + "}");
  }
}
