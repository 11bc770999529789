package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
  private static final Pattern TEST_CLASSES =
      Pattern.compile("sourceSets|testFixtures|configuration|\"test|'test");

  private GradleScript() {}

  static BuildFile read(String path, String script) {
    String text = COMMENT.matcher(script).replaceAll(c -> c.group().replaceAll("[^\n]+", ""));
    Map<String, String> properties = new HashMap<>();
    PROPERTY.matcher(text).results().forEach(p -> properties.putIfAbsent(p.group(1), p.group(2)));
    List<Dependency> dependencies = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      dependencies.addAll(dependenciesIn(line, Span.ofLine(path, ++number)));
    }
    return new BuildFile(path, text, "", properties, dependencies, List.of());
  }

  private static List<Dependency> dependenciesIn(String line, Span span) {
    var found = new ArrayList<Dependency>();
    for (Matcher project = PROJECT.matcher(line); project.find(); ) {
      String path =
          project.group(1) == null
              ? project.group(2).replace('.', '/')
              : project.group(1).replace(':', '/');
      found.add(new Dependency(span, "", path, "", TEST_CLASSES.matcher(line).find()));
    }
    for (Pattern notation : List.of(COORDINATES, NAMED_COORDINATES)) {
      for (Matcher library = notation.matcher(line); library.find(); ) {
        String version = library.group(3) == null ? "" : library.group(3);
        found.add(new Dependency(span, library.group(1), library.group(2), version, false));
      }
    }
    return found;
  }
}
