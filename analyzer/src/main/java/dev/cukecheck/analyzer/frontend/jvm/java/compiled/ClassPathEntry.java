package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses.Found;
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
import java.util.Set;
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

  final Path path;

  /** The binary names of its classes. */
  final NavigableSet<String> names = new TreeSet<>();

  private final Map<String, Found> classes = new HashMap<>();

  ClassPathEntry(Path path) {
    this.path = path;
    try (ZipFile jar = openIfJar()) {
      Stream<String> files =
          jar == null ? filesInFolder().stream() : jar.stream().map(ZipEntry::getName);
      files
          .filter(file -> file.endsWith(SUFFIX) && file.indexOf('.') == file.lastIndexOf('.'))
          .filter(file -> !file.startsWith("META-INF/") && !file.startsWith("BOOT-INF/"))
          .map(file -> file.substring(0, file.length() - SUFFIX.length()).replace('/', '.'))
          .forEach(names::add);
    } catch (IOException e) {
      throw unreadable(e);
    } catch (UncheckedIOException e) {
      throw unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  /** The names in a package and below it. */
  Set<String> namesIn(String packageName) {
    // A slash is the character after the dot.
    return packageName.isEmpty() ? names : names.subSet(packageName + ".", packageName + "/");
  }

  /** Some of its classes. A jar is opened a single time, for those that have not been read yet. */
  List<Found> read(Set<String> wanted) {
    List<String> unread = wanted.stream().filter(name -> !classes.containsKey(name)).toList();
    try (ZipFile jar = unread.isEmpty() ? null : openIfJar()) {
      for (String name : unread) {
        String file = name.replace('.', '/') + SUFFIX;
        try (InputStream in =
            jar == null
                ? Files.newInputStream(path.resolve(file))
                : jar.getInputStream(new ZipEntry(file))) {
          String place = path.getFileName() + "!/" + file;
          classes.put(name, new Found(name, place, parse(in.readNBytes(MAX_CLASS_BYTES))));
        }
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
    return wanted.stream().map(classes::get).toList();
  }

  private @Nullable ZipFile openIfJar() throws IOException {
    return Files.isDirectory(path) ? null : new ZipFile(path.toFile());
  }

  private List<String> filesInFolder() throws IOException {
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> path.relativize(file).toString().replace('\\', '/'))
          .toList();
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

  private CannotCheckException unreadable(IOException cause) {
    return new CannotCheckException(
        cause instanceof NoSuchFileException
            ? "`%s` on the class path does not exist; build or download it first".formatted(path)
            : "`%s` on the class path is damaged or cannot be read (%s); build or download it again"
                .formatted(path, CannotCheckException.reason(cause)));
  }
}
