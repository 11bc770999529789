package dev.cukecheck.analyzer.frontend.jvm.project;

import java.util.List;
import java.util.Map;

/**
 * What a {@code pom.xml} or a Gradle script says, as far as its text shows.
 *
 * @param text without comments; of a pom, only the values and a {@code <profile>} for each profile
 * @param artifact Maven's artifact id; empty for Gradle
 * @param managed versions that are fixed for modules below, without a dependency
 */
public record BuildFile(
    String path,
    String text,
    String artifact,
    Map<String, String> properties,
    List<Dependency> dependencies,
    List<Dependency> managed) {

  boolean isMaven() {
    return path.endsWith(".xml");
  }
}
