package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Opens class paths. A jar that is on several of them is read once. */
public final class ClassPathReader {
  private final Consumer<String> warnings;
  private final Map<Path, ClassPathEntry> entries = new ConcurrentHashMap<>();
  private final Map<List<String>, CompiledClasses> opened = new HashMap<>();

  public ClassPathReader(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /**
   * Lists the classes, and throws {@link CannotCheckException} for a missing or damaged jar.
   *
   * @param paths jars and folders as {@code java} takes them, where {@code lib/*} is a folder's
   *     jars
   */
  public CompiledClasses open(List<String> paths) {
    return opened.computeIfAbsent(paths, this::list);
  }

  private CompiledClasses list(List<String> paths) {
    List<Path> usable =
        paths.stream().flatMap(ClassPathReader::expand).distinct().filter(this::isUsable).toList();
    return new CompiledClasses(
        WorkerPool.map(usable, path -> entries.computeIfAbsent(path, ClassPathEntry::new)));
  }

  private boolean isUsable(Path path) {
    if (Files.isDirectory(path)
        || (isJar(path) && (Files.isRegularFile(path) || !Files.exists(path)))) {
      return true;
    }
    // Builds list the class folder of a module that has no classes, and native libraries.
    warnings.accept(
        "`%s` on the class path is neither a jar nor a folder that exists".formatted(path));
    return false;
  }

  private static Stream<Path> expand(String written) {
    if (!written.endsWith("/*")) {
      return Stream.of(Path.of(written));
    }
    Path folder = Path.of(written.substring(0, written.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(ClassPathReader::isJar).sorted().toList().stream();
    } catch (IOException e) {
      throw CannotCheckException.reading(folder, e);
    }
  }

  private static boolean isJar(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") || name.endsWith(".zip");
  }
}
