package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A jar, or a folder of class files. One that can't be read throws {@link CannotCheckException}.
 */
final class ClassPathEntry {
  private static final String SUFFIX = ".class";
  private static final int MAX_CLASS_BYTES = 16 << 20;

  private interface Opener {
    InputStream open(String file) throws IOException;
  }

  private final Path path;
  private final Map<String, Optional<CompiledClass>> classes = new HashMap<>();
  private @Nullable NavigableSet<String> names;

  ClassPathEntry(Path path) {
    this.path = path;
  }

  Path path() {
    return path;
  }

  /** The binary names of its classes. */
  NavigableSet<String> classNames() {
    if (names == null) {
      names = new TreeSet<>(list());
    }
    return names;
  }

  /** One of its classes; empty for a file that is no class file that we know. */
  Optional<CompiledClass> find(String name) {
    read(List.of(name));
    return classes.getOrDefault(name, Optional.empty());
  }

  private List<String> list() {
    try {
      if (Files.isDirectory(path)) {
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
          return binaryNames(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> path.relativize(file).toString().replace('\\', '/')));
        }
      }
      try (var jar = new ZipFile(path.toFile())) {
        return binaryNames(jar.stream().map(ZipEntry::getName));
      }
    } catch (IOException e) {
      throw unreadable(e);
    } catch (UncheckedIOException e) {
      throw unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  /** Reads those of these classes that have not been read yet. */
  void read(List<String> wanted) {
    List<String> unread = wanted.stream().filter(name -> !classes.containsKey(name)).toList();
    if (unread.isEmpty()) {
      return;
    }
    try {
      if (Files.isDirectory(path)) {
        read(unread, file -> Files.newInputStream(path.resolve(file)));
        return;
      }
      try (var jar = new ZipFile(path.toFile())) {
        read(unread, file -> jar.getInputStream(new ZipEntry(file)));
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Where a class lies, for reports. It leaves out the folders, which differ between machines. */
  String placeOf(String name) {
    return path.getFileName() + "!/" + fileOf(name);
  }

  private static List<String> binaryNames(Stream<String> files) {
    return files
        .filter(file -> file.endsWith(SUFFIX) && file.indexOf('.') == file.lastIndexOf('.'))
        .filter(file -> !file.startsWith("META-INF/") && !file.startsWith("BOOT-INF/"))
        .map(file -> file.substring(0, file.length() - SUFFIX.length()).replace('/', '.'))
        .toList();
  }

  private void read(List<String> unread, Opener opener) throws IOException {
    for (String name : unread) {
      try (InputStream in = opener.open(fileOf(name))) {
        classes.put(name, parse(in.readNBytes(MAX_CLASS_BYTES)));
      }
    }
  }

  private static Optional<CompiledClass> parse(byte[] bytes) {
    try {
      return Optional.of(CompiledClass.parse(bytes));
    } catch (RuntimeException | StackOverflowError _) {
      // The JDK's reader is lazy, and damage shows as whatever a wrong offset leads to.
      return Optional.empty();
    }
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + SUFFIX;
  }

  private CannotCheckException unreadable(IOException cause) {
    return new CannotCheckException(
        cause instanceof NoSuchFileException
            ? "`%s` on the class path does not exist; build or download it first".formatted(path)
            : "`%s` on the class path is damaged or cannot be read (%s); build or download it again"
                .formatted(path, CannotCheckException.reason(cause)));
  }
}
