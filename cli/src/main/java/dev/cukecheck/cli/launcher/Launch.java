package dev.cukecheck.cli.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How to start the JVM for one command: its options, and the start-up cache that they name. */
record Launch(List<String> options, Optional<Path> startupCache) {
  static final String MAIN_CLASS = "dev.cukecheck.cli.Main";

  static Launch of(
      Installation installation,
      String command,
      Optional<Path> cacheFolder,
      Map<String, String> environment) {
    var options = new JvmOptions(command, environment);
    Optional<Path> startupCache =
        options.allowStartupCache()
            ? new StartupCache(installation).find(cacheFolder, environment)
            : Optional.empty();
    return new Launch(options.with(cacheFolder, startupCache), startupCache);
  }
}
