package dev.cukecheck.analyzer.frontend.jvm.project;

/**
 * Files that are compiled together.
 *
 * @param module the folder of their module
 * @param name as in {@code src/NAME/java}; empty in any other layout
 */
public record SourceSet(String module, String name) {

  boolean isPublished() {
    return name.equals("main") || name.isEmpty();
  }
}
