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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A jar, or a folder of class files. One that can't be read throws {@link CannotCheckException}.
 */
record ClassPathEntry(Path path) {
  private static final String SUFFIX = ".class";
  private static final int MAX_CLASS_BYTES = 16 << 20;

  private interface Opener {
    InputStream open(String file) throws IOException;
  }

  /** The binary names of its classes. */
  List<String> classNames() {
    try {
      if (Files.isDirectory(path)) {
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
          return classNames(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> path.relativize(file).toString().replace('\\', '/')));
        }
      }
      try (var jar = new ZipFile(path.toFile())) {
        return classNames(jar.stream().map(ZipEntry::getName));
      }
    } catch (IOException e) {
      throw unreadable(e);
    } catch (UncheckedIOException e) {
      throw unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  /** Some of its classes by name; empty for a file that is no class file that we know. */
  Map<String, Optional<CompiledClass>> read(List<String> names) {
    try {
      if (Files.isDirectory(path)) {
        return read(names, file -> Files.newInputStream(path.resolve(file)));
      }
      try (var jar = new ZipFile(path.toFile())) {
        return read(names, file -> jar.getInputStream(new ZipEntry(file)));
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Where a class lies, for reports. It leaves out the folders, which differ between machines. */
  String placeOf(String name) {
    return path.getFileName() + "!/" + fileOf(name);
  }

  private static List<String> classNames(Stream<String> files) {
    return files
        .filter(file -> file.endsWith(SUFFIX) && file.indexOf('.') == file.lastIndexOf('.'))
        .filter(file -> !file.startsWith("META-INF/") && !file.startsWith("BOOT-INF/"))
        .map(file -> file.substring(0, file.length() - SUFFIX.length()).replace('/', '.'))
        .toList();
  }

  private static Map<String, Optional<CompiledClass>> read(List<String> names, Opener opener)
      throws IOException {
    var classes = new HashMap<String, Optional<CompiledClass>>();
    for (String name : names) {
      try (InputStream in = opener.open(fileOf(name))) {
        classes.put(name, parse(in.readNBytes(MAX_CLASS_BYTES)));
      }
    }
    return classes;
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
