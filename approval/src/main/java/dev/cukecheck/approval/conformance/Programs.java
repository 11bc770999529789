package dev.cukecheck.approval.conformance;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds programs as a shell would.
 *
 * @param here the folder at which a relative path starts
 */
record Programs(Path here, Map<String, String> environment) {
  private static final String WINDOWS_EXTENSIONS = "(?i).*\\.(?:com|exe|bat|cmd)";

  /** Whether a name is looked for from {@link #here}, and not on the PATH. */
  boolean isPath(String name) {
    return name.contains("/") || (isWindows() && name.contains("\\"));
  }

  Optional<Path> find(String name) {
    Stream<String> folders =
        isPath(name)
            ? Stream.of(here.toString())
            : Stream.of(variable("PATH", "").split(isWindows() ? ";" : ":"))
                .map(folder -> isWindows() ? folder.replace("\"", "") : folder);
    return folders
        .flatMap(folder -> spellings(name).flatMap(file -> program(folder, file).stream()))
        .findFirst();
  }

  /** Beside {@code npx.cmd} lies a shell script {@code npx}, which Windows cannot start. */
  private Stream<String> spellings(String name) {
    return !isWindows() || name.matches(WINDOWS_EXTENSIONS)
        ? Stream.of(name)
        : Stream.of(variable("PATHEXT", ".COM;.EXE;.BAT;.CMD").split(";"))
            .map(extension -> name + extension)
            .filter(file -> file.matches(WINDOWS_EXTENSIONS));
  }

  private Optional<Path> program(String folder, String name) {
    try {
      return Optional.of(here.getFileSystem().getPath(folder).resolve(name).toAbsolutePath())
          .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  /** Windows usually spells it {@code Path}. */
  private String variable(String name, String fallback) {
    return environment.entrySet().stream()
        .filter(
            one -> isWindows() ? one.getKey().equalsIgnoreCase(name) : one.getKey().equals(name))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(fallback);
  }

  private boolean isWindows() {
    return here.getFileSystem().getSeparator().equals("\\");
  }
}
