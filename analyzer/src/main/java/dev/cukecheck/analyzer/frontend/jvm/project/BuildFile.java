package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a {@code pom.xml} or a Gradle script says, as far as its text shows.
 *
 * @param text without comments; of a pom, only the values
 * @param pom the root element of a {@code pom.xml}
 * @param managed versions that are fixed for modules below, without a dependency
 */
public record BuildFile(
    String path,
    String text,
    Optional<XmlElement> pom,
    Map<String, String> properties,
    List<Dependency> dependencies,
    List<Dependency> managed) {

  /** The line on which a Maven plugin is given glue, as one that generates runners is. */
  public Optional<Span> glueOfAPlugin() {
    return pom.stream()
        .flatMap(project -> Stream.concat(Stream.of(project), MavenPom.profilesOf(project)))
        .flatMap(part -> part.at("build/plugins/plugin"))
        .flatMap(plugin -> Stream.concat(Stream.of(plugin), plugin.at("executions/execution")))
        .flatMap(configured -> configured.at("configuration/*"))
        .filter(setting -> setting.name().startsWith("glue"))
        .findFirst()
        .map(setting -> Span.ofLine(path, setting.line()));
  }

  boolean isMaven() {
    return pom.isPresent();
  }

  /** Maven's artifact id; empty for Gradle. */
  String artifact() {
    return pom.map(project -> project.text("artifactId")).orElse("");
  }

  /** The artifact id of Maven's parent; empty if there is none. */
  String parent() {
    return pom.map(project -> project.text("parent/artifactId")).orElse("");
  }
}
