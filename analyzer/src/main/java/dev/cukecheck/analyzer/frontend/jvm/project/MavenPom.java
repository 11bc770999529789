package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.diagnostics.Span;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads a {@code pom.xml}, with all its profiles active. */
final class MavenPom {
  private final String path;
  private final List<String> open = new ArrayList<>();
  private final StringBuilder content = new StringBuilder();
  private final StringBuilder text = new StringBuilder();
  private final Map<String, String> properties = new HashMap<>();
  private final Map<String, String> coordinates = new HashMap<>();
  private final List<Dependency> dependencies = new ArrayList<>();
  private final List<Dependency> managed = new ArrayList<>();
  private String artifact = "";
  private int dependencyLine;

  private MavenPom(String path) {
    this.path = path;
  }

  static BuildFile read(String path, String xml) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    var pom = new MavenPom(path);
    XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml));
    while (reader.hasNext()) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> pom.start(reader);
        case XMLStreamConstants.CHARACTERS -> pom.content.append(reader.getText());
        case XMLStreamConstants.END_ELEMENT -> pom.end();
        default -> {}
      }
    }
    return new BuildFile(
        path, pom.text.toString(), pom.artifact, pom.properties, pom.dependencies, pom.managed);
  }

  private void start(XMLStreamReader reader) {
    open.add(reader.getLocalName());
    content.setLength(0);
    if (open.getLast().equals("dependency")) {
      coordinates.clear();
      dependencyLine = reader.getLocation().getLineNumber();
    }
  }

  private void end() {
    String name = open.removeLast();
    String parent = open.isEmpty() ? "" : open.getLast();
    String value = content.toString().strip();
    content.setLength(0);
    // Settings of Cucumber read the same in this text as on a command line.
    text.append(name.startsWith("cucumber.") ? name + "=" : "").append(value).append('\n');
    if (name.equals("profile")) {
      text.append("<profile>\n");
    } else if (parent.equals("properties")) {
      properties.putIfAbsent(name, value);
    } else if (parent.equals("dependency")) {
      coordinates.put(name, value);
    } else if (parent.equals("project") && name.equals("artifactId")) {
      artifact = value;
    } else if (name.equals("dependency") && !open.contains("plugin")) {
      (open.contains("dependencyManagement") ? managed : dependencies).add(dependency());
    }
  }

  private Dependency dependency() {
    return new Dependency(
        Span.ofLine(path, dependencyLine),
        coordinates.getOrDefault("groupId", "?"),
        coordinates.getOrDefault("artifactId", ""),
        coordinates.getOrDefault("version", ""),
        "test-jar".equals(coordinates.get("type")) || coordinates.containsKey("classifier"));
  }
}
