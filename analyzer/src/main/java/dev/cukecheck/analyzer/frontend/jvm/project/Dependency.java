package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * A dependency as a build file declares it.
 *
 * @param group empty for another project of a Gradle build, whose artifact is then its path
 * @param version empty if none is given; may refer to properties
 * @param isModule whether it puts the classes of another module of the same build on the class path
 * @param isForTests whether only tests get it
 * @param withTests whether the other module's test classes are meant too
 * @param isPassedOn whether modules that depend on the declaring one get it too
 * @param exclusions the artifacts that it must not bring along, or {@code *}
 * @param profile the Maven profile that declares it; empty if it is always there
 */
public record Dependency(
    Span span,
    String group,
    String artifact,
    String version,
    boolean isModule,
    boolean isForTests,
    boolean withTests,
    boolean isPassedOn,
    List<String> exclusions,
    String profile) {

  static Dependency ofGradle(Span span, String group, String artifact, String version) {
    return new Dependency(span, group, artifact, version, false, false, false, true, List.of(), "");
  }

  static Dependency ofGradleProject(
      Span span, String path, boolean isModule, boolean isForTests, boolean withTests) {
    return new Dependency(span, "", path, "", isModule, isForTests, withTests, true, List.of(), "");
  }
}
