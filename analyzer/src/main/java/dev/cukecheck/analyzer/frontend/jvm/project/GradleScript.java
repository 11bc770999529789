package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the declarative lines of a Gradle script, in Groovy or Kotlin, or of its properties. */
final class GradleScript {
  private static final Pattern COMMENT =
      Pattern.compile("(?m)(?:^|\\h)//.*|^\\h*+/\\*(?s:.*?)\\*/");
  private static final Pattern PROPERTY =
      Pattern.compile("(\\w++)\\h*+=\\h*+['\"]?+(\\d[\\w.-]*+)");
  private static final Pattern COORDINATES =
      Pattern.compile("['\"]([\\w.-]++):([\\w.-]++)(?::([^'\"]*+))?['\"]");
  private static final Pattern NAMED_COORDINATES =
      Pattern.compile(
          "group\\W++([\\w.-]++)\\W++name\\W++([\\w.-]++)"
              + "(?:\\W++version[\\h:='\"]++([\\w.${}-]++))?");
  private static final Pattern PROJECT =
      Pattern.compile(
          "\\bproject\\(\\h*+(?:path\\W++)?+['\":]*+([\\w:.-]++)|\\bprojects\\.([\\w.]++)");

  /** What stands before a project that is a dependency, and not a platform or a task's owner. */
  private static final Pattern ON_CLASS_PATH =
      Pattern.compile(
          "(?i)\\b(\\w*?)(?:implementation|api|compile|runtime(?:Only)?|testFixtures)[\\h('\",]++$");

  private static final Pattern TEST_CLASSES =
      Pattern.compile("sourceSets|testFixtures|configuration|\"test|'test");

  private static final Pattern UNREAD_DEPENDENCY =
      Pattern.compile(
          "\\bapply\\W++from|\\balias\\(|srcDir|fileTree"
              + "|\\b(?:id|plugin)[\\h(:]++['\"](?!java|idea|eclipse|jacoco|org\\.spring|io\\.spring)"
              + "|(?:[iI]mplementation|[cC]ompile|[rR]untime(?:Only)?|\\bapi)\\b[\\h(]++"
              + "(?!['\"][\\w.-]++:[\\w.-]++[:'\"]|group|project|platform)");

  private GradleScript() {}

  static BuildFile read(String path, String script, List<VersionCatalog> catalogs) {
    String text = COMMENT.matcher(script).replaceAll(c -> c.group().replaceAll("[^\n]+", ""));
    Map<String, String> properties = new HashMap<>();
    PROPERTY.matcher(text).results().forEach(p -> properties.putIfAbsent(p.group(1), p.group(2)));
    List<Dependency> dependencies = new ArrayList<>();
    catalogs.forEach(catalog -> properties.putAll(catalog.versions()));
    int number = 0;
    for (String line : text.lines().toList()) {
      dependencies.addAll(dependenciesIn(line, Span.ofLine(path, ++number)));
      catalogs.forEach(catalog -> dependencies.addAll(catalog.usedIn(line)));
    }
    List<Dependency> managed =
        catalogs.stream().flatMap(catalog -> catalog.all().stream()).toList();
    return new BuildFile(path, text, Optional.empty(), properties, dependencies, managed);
  }

  /** Whether no plugin, other script or computed notation could add a dependency. */
  static boolean showsAllDependencies(BuildFile script) {
    return script.path().endsWith(".properties")
        || (!script.dependencies().isEmpty()
            && script.text().lines().noneMatch(UNREAD_DEPENDENCY.asPredicate()));
  }

  /** The first group that took part in a match, from this one on. */
  static String firstGroup(Matcher match, int from) {
    return IntStream.rangeClosed(from, match.groupCount())
        .mapToObj(match::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  private static List<Dependency> dependenciesIn(String line, Span span) {
    var found = new ArrayList<Dependency>();
    for (Matcher project = PROJECT.matcher(line); project.find(); ) {
      String path =
          project.group(1) == null
              ? project.group(2).replace('.', '/')
              : project.group(1).replace(':', '/');
      Matcher configuration = ON_CLASS_PATH.matcher(line).region(0, project.start());
      // Without quotes, the path is computed.
      boolean isModule =
          configuration.find()
              && (project.group(1) == null || project.group().matches(".*['\"].*"));
      boolean isForTests = isModule && !configuration.group(1).isEmpty();
      found.add(
          Dependency.ofGradleProject(
              span, path, isModule, isForTests, TEST_CLASSES.matcher(line).find()));
    }
    for (Pattern notation : List.of(COORDINATES, NAMED_COORDINATES)) {
      for (Matcher library = notation.matcher(line); library.find(); ) {
        String version = library.group(3) == null ? "" : library.group(3);
        version = version.replaceFirst(".*\\b(versions\\.[\\w.]+)\\.get\\(.*", "$1");
        found.add(Dependency.ofGradle(span, library.group(1), library.group(2), version));
      }
    }
    return found;
  }
}
