package dev.cukecheck.distribution;

import java.nio.file.Path;

/**
 * What every package for a platform holds: the launchers, the jar and a runtime.
 *
 * @param root a folder that is named {@code cukecheck-VERSION}
 */
record InstalledFolder(Path root, Platform platform) {

  String name() {
    return root.getFileName().toString();
  }

  String version() {
    return name().substring("cukecheck-".length());
  }

  Path jar() {
    return root.resolve("lib/cukecheck.jar");
  }

  JavaRuntime runtime() {
    return new JavaRuntime(root.resolve("runtime"));
  }
}
