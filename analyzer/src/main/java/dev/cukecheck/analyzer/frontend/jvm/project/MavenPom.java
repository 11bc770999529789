package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** Reads the dependencies and properties of a {@code pom.xml} and of all its profiles. */
final class MavenPom {
  private static final Set<String> OWN_SCOPES = Set.of("test", "provided");
  private static final Set<String> JAR_TYPES = Set.of("", "jar", "test-jar");

  private MavenPom() {}

  static BuildFile read(String path, String xml) throws XMLStreamException {
    List<XmlElement> elements = XmlElement.parse(xml);
    XmlElement project = elements.getFirst();
    var properties = new HashMap<String, String>();
    var dependencies = new ArrayList<Dependency>();
    var managed = new ArrayList<Dependency>();
    for (XmlElement part : Stream.concat(Stream.of(project), profilesOf(project)).toList()) {
      String profile = part.text("id");
      part.at("properties/*").forEach(p -> properties.putIfAbsent(p.name(), p.text()));
      part.at("dependencies/dependency")
          .forEach(element -> dependencies.add(dependency(path, project, element, profile)));
      part.at("dependencyManagement/dependencies/dependency")
          .forEach(element -> managed.add(dependency(path, project, element, profile)));
    }
    // Settings of Cucumber read the same in this text as on a command line.
    String text =
        elements.stream()
            .map(e -> (e.name().startsWith("cucumber.") ? e.name() + "=" : "") + e.text())
            .collect(Collectors.joining("\n"));
    return new BuildFile(path, text, Optional.of(project), properties, dependencies, managed);
  }

  static Stream<XmlElement> profilesOf(XmlElement project) {
    return project.at("profiles/profile");
  }

  /** The modules of one build share their group and version, which their parent may fill in. */
  private static boolean isModule(XmlElement project, XmlElement dependency) {
    return JAR_TYPES.contains(dependency.text("type"))
        && !dependency.text("artifactId").contains("${")
        && isOwn(project, dependency, "groupId")
        && (dependency.text("version").isEmpty()
            ? project.text("groupId").isEmpty()
                || project.text("groupId").equals(project.text("parent/groupId"))
            : isOwn(project, dependency, "version"));
  }

  private static boolean isOwn(XmlElement project, XmlElement dependency, String coordinate) {
    String value = dependency.text(coordinate);
    String own = project.text(coordinate);
    return value.equals(own.isEmpty() ? project.text("parent/" + coordinate) : own)
        || value.matches("\\$\\{(?:project\\.|pom\\.)?(?:parent\\.)?" + coordinate + "}");
  }

  private static Dependency dependency(
      String path, XmlElement project, XmlElement element, String profile) {
    String group = element.text("groupId");
    return new Dependency(
        Span.ofLine(path, element.line()),
        group.isEmpty() ? "?" : group,
        element.text("artifactId"),
        element.text("version"),
        isModule(project, element),
        element.text("scope").equals("test"),
        element.text("type").equals("test-jar") || !element.text("classifier").isEmpty(),
        !OWN_SCOPES.contains(element.text("scope")) && !element.text("optional").equals("true"),
        element.at("exclusions/exclusion/artifactId").map(XmlElement::text).toList(),
        profile);
  }
}
