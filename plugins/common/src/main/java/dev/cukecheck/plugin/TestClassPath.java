package dev.cukecheck.plugin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What tests can load. A module under the root is named in place of its classes: cukecheck reads
 * its sources, while its classes may be stale, and belong to no other revision.
 */
public final class TestClassPath {
  private final Set<String> libraries = new LinkedHashSet<>();
  private final Set<String> modules = new LinkedHashSet<>();
  private final Set<String> modulesWithTests = new LinkedHashSet<>();

  /** Passes over what holds no classes, such as a pom or a folder that was never made. */
  public void addLibrary(Path path) {
    if (Files.isDirectory(path) || (Files.exists(path) && path.toString().endsWith(".jar"))) {
      libraries.add(path.toString());
    }
  }

  public void addModule(Path folder, boolean withTests) {
    (withTests ? modulesWithTests : modules).add(folder.toString());
  }

  public List<String> libraries() {
    return List.copyOf(libraries);
  }

  public List<String> modules() {
    return List.copyOf(modules);
  }

  public List<String> modulesWithTests() {
    return List.copyOf(modulesWithTests);
  }
}
