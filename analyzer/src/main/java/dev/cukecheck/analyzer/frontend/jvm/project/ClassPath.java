package dev.cukecheck.analyzer.frontend.jvm.project;

import java.util.List;
import java.util.regex.Pattern;

/** What the code of one source set can load. */
public final class ClassPath {
  private final SourceSet own;
  private final List<String> modules;
  private final List<String> modulesWithTests;
  private final List<Dependency> libraries;
  private final List<BuildFile> buildFiles;
  private final List<String> profiles;
  private final boolean isExact;

  ClassPath(
      SourceSet own,
      List<String> modules,
      List<String> modulesWithTests,
      List<Dependency> libraries,
      List<BuildFile> buildFiles,
      List<String> profiles,
      boolean isExact) {
    this.profiles = profiles;
    this.isExact = isExact;
    this.own = own;
    this.modules = modules;
    this.modulesWithTests = modulesWithTests;
    this.libraries = libraries;
    this.buildFiles = buildFiles;
  }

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

  /** The dependencies whose sources are not under the root. */
  public List<Dependency> libraries() {
    return libraries;
  }

  /** The Maven profiles that add a module to it. */
  public List<String> profiles() {
    return profiles;
  }

  /** Whether the build can add nothing to it that is not listed here. */
  public boolean isExact() {
    return isExact;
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
