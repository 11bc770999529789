package dev.cukecheck.analyzer.frontend.jvm.project;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What the code of one source set can load.
 *
 * @param libraries the dependencies whose sources are not under the root
 * @param profiles the Maven profiles that add a module to it
 * @param isExact whether the build can add nothing to it that is not listed here
 */
public record ClassPath(
    SourceSet own,
    List<String> modules,
    List<String> modulesWithTests,
    List<Dependency> libraries,
    List<BuildFile> buildFiles,
    List<String> profiles,
    boolean isExact) {

  public boolean contains(SourceSet other) {
    if (other.module().equals(own.module())) {
      return other.equals(own) || other.isPublished() || sharesClassesWith(other);
    }
    return modules.contains(other.module())
        && (other.isPublished() || modulesWithTests.contains(other.module()));
  }

  /** A rank by which, of two classes of one name, the lower hides the higher. */
  public int rankOf(SourceSet other) {
    return other.equals(own) ? -1 : modules.indexOf(other.module());
  }

  /** Maven compiles all of a module's tests together; Gradle only where its script says so. */
  private boolean sharesClassesWith(SourceSet other) {
    Pattern wiring =
        Pattern.compile(
            "\\b" + Pattern.quote(other.name()) + "\\W++(?:get\\W++)?+(?:output|runtimeClasspath)");
    return own.isPublished()
        || other.name().equals("testFixtures")
        || buildFiles.stream().anyMatch(f -> f.isMaven() || wiring.matcher(f.text()).find());
  }
}
