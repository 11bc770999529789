package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The one way to the disk: it reads regular files whose real path lies under the root. */
record RootFolder(Path real, Path given) {
  private static final int MAX_MEBIBYTES = 8;
  private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

  static RootFolder open(Path root) {
    try {
      Path real = root.toRealPath();
      if (!Files.isDirectory(real)) {
        throw new CannotCheckException(
            root + " is not a folder; give the project's folder, and select files with globs");
      }
      return new RootFolder(real, root.toAbsolutePath().normalize());
    } catch (IOException e) {
      throw CannotCheckException.reading(root, e);
    }
  }

  /** Where a path really leads, if that exists and lies under the root. */
  Optional<Path> locate(String path) {
    try {
      Path named = real.resolve(path);
      return Files.exists(named)
          ? Optional.of(named.toRealPath()).filter(target -> target.startsWith(real))
          : Optional.empty();
    } catch (IOException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  String relative(Path located) {
    return real.relativize(located).toString().replace(real.getFileSystem().getSeparator(), "/");
  }

  /** A glob of the settings, which may spell out the root, as a shell's {@code $PWD} does. */
  Glob settingGlob(String pattern) {
    return Glob.ofSetting(withoutRoot(pattern));
  }

  private String withoutRoot(String path) {
    return Stream.of(real, given)
        .map(Path::toString)
        .filter(root -> RootPaths.isWithin(path, root))
        .findFirst()
        .map(root -> RootPaths.relative(path, root))
        .orElse(path);
  }

  byte[] head(String path, int length) {
    try {
      Path file = real.resolve(path).toRealPath();
      if (!file.startsWith(real)) {
        throw refusal(path, "it leads outside the root");
      }
      // Opening a named pipe would wait for a writer.
      if (!Files.isRegularFile(file)) {
        throw refusal(path, "it is not a regular file");
      }
      try (InputStream in = Files.newInputStream(file)) {
        return in.readNBytes(length);
      }
    } catch (IOException e) {
      throw CannotCheckException.reading(path, e);
    } catch (InvalidPathException _) {
      throw refusal(path, "its name is not valid in this locale");
    }
  }

  byte[] bytes(String path) {
    byte[] bytes = head(path, MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw refusal(path, "it is larger than " + MAX_MEBIBYTES + " MiB; split or exclude it");
    }
    return bytes;
  }

  String text(String path) {
    String text = new String(bytes(path), UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static CannotCheckException refusal(String path, String reason) {
    return new CannotCheckException("cannot read " + path + ": " + reason);
  }
}
