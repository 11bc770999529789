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
    for (File file : files) {
      File kind = file;
      while (kind != null && !projects.containsKey(kind.getParentFile())) {
        kind = kind.getParentFile();
      }
      File project = kind == null ? null : projects.get(kind.getParentFile());
      if (kind == null || project == null || !kind.getName().matches("classes|resources|libs")) {
        classPath.addLibrary(file.toPath());
      } else {
        classPath.addModule(project.toPath(), holdsTests(file.toPath(), kind.getName()));
      }
    }
    return classPath;
  }

  /** A folder is named for its source set, and a jar ends in its classifier. */
  private static boolean holdsTests(Path output, String kind) {
    return kind.equals("libs")
        ? output.toString().matches(".*-(?:tests?|test-fixtures)\\.jar")
        : !output.endsWith("main");
  }
}
