package dev.cukecheck.plugin.gradle;

import dev.cukecheck.plugin.TestClassPath;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;

/** Tells the classes and jars of the projects under the root from libraries. */
final class ProjectOutputs {
  private ProjectOutputs() {}

  /**
   * Sorts the files of a class path.
   *
   * @param projects the folder of each project under the root, by its build folder
   */
  static TestClassPath sort(Collection<File> files, Map<File, File> projects) {
    var classPath = new TestClassPath();
    files.forEach(file -> add(file, projects, classPath));
    return classPath;
  }

  private static void add(File file, Map<File, File> projects, TestClassPath classPath) {
    for (File part = file; part.getParentFile() != null; part = part.getParentFile()) {
      File project = projects.get(part.getParentFile());
      if (project != null && part.getName().matches("classes|resources|libs")) {
        classPath.addModule(project.toPath(), holdsTests(file.toPath(), part.getName()));
        return;
      }
    }
    classPath.addLibrary(file.toPath());
  }

  /** A folder is named for its source set, and a jar ends in its classifier. */
  private static boolean holdsTests(Path output, String kind) {
    return kind.equals("libs")
        ? output.toString().matches(".*-(?:tests?|test-fixtures)\\.jar")
        : !output.endsWith("main");
  }
}
