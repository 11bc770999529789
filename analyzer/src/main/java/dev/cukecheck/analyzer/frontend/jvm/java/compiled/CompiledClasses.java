package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes on the user's class path, each read at most once and only when it is asked for. */
public final class CompiledClasses {
  private static final Pattern CUCUMBER_JAR =
      Pattern.compile("cucumber-(?:core|java8?)-(\\d+\\.\\d+.*)\\.jar");

  private final List<ClassPathEntry> entries = new ArrayList<>();
  private final NavigableMap<String, ClassPathEntry> homes = new TreeMap<>();
  private final Map<String, Optional<CompiledClass>> read = new HashMap<>();

  /**
   * Lists the classes, and throws {@link CannotCheckException} for a missing or damaged jar.
   *
   * @param paths jars and folders as {@code java} takes them, where {@code lib/*} is a folder's
   *     jars
   */
  public CompiledClasses(List<String> paths, Consumer<String> warnings) {
    for (Path path : paths.stream().flatMap(CompiledClasses::expand).toList()) {
      if (Files.isDirectory(path)
          || (isJar(path) && (Files.isRegularFile(path) || !Files.exists(path)))) {
        entries.add(new ClassPathEntry(path));
      } else {
        // Builds list the class folder of a module that has no classes, and native libraries.
        warnings.accept(
            "`%s` on the class path is neither a jar nor a folder that exists".formatted(path));
      }
    }
    List<List<String>> names = WorkerPool.map(entries, ClassPathEntry::classNames);
    for (int i = 0; i < entries.size(); i++) {
      for (String name : names.get(i)) {
        homes.putIfAbsent(name, entries.get(i));
      }
    }
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** The version in the name of Cucumber's own jar. */
  public Optional<String> cucumberVersion() {
    return entries.stream()
        .map(entry -> CUCUMBER_JAR.matcher(String.valueOf(entry.path().getFileName())))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .findFirst();
  }

  /** Whether a jar is named for this artifact, or a class folder lies in a module of its name. */
  public boolean hasArtifact(String artifact) {
    var place =
        Pattern.compile(
            "/" + Pattern.quote(artifact) + "(?:-\\d[^/]*$|\\.jar$|/(?:target|build)/)");
    return entries.stream()
        .anyMatch(entry -> place.matcher(entry.path().toString().replace('\\', '/')).find());
  }

  /** The binary names of the classes in a package and below it. */
  public List<String> namesIn(String packageName) {
    // A slash is the character after the dot.
    return List.copyOf(
        (packageName.isEmpty() ? homes : homes.subMap(packageName + ".", packageName + "/"))
            .keySet());
  }

  /** Reads many classes at once, opening each jar a single time. */
  public void readAll(List<String> names) {
    Map<ClassPathEntry, List<String>> wanted =
        names.stream()
            .filter(name -> homes.containsKey(name) && !read.containsKey(name))
            .collect(groupingBy(this::homeOf));
    WorkerPool.map(List.copyOf(wanted.entrySet()), part -> part.getKey().read(part.getValue()))
        .forEach(read::putAll);
  }

  /** The class of a binary name, unless it is not there or its file can't be understood. */
  public Optional<CompiledClass> find(String name) {
    if (homes.containsKey(name) && !read.containsKey(name)) {
      read.putAll(homeOf(name).read(List.of(name)));
    }
    return read.getOrDefault(name, Optional.empty());
  }

  /** Where one of the classes lies, such as {@code steps-1.0.jar!/org/zoo/Steps.class}. */
  public String placeOf(String name) {
    return homeOf(name).placeOf(name);
  }

  private ClassPathEntry homeOf(String name) {
    return Objects.requireNonNull(homes.get(name));
  }

  private static Stream<Path> expand(String written) {
    if (!written.endsWith("/*")) {
      return Stream.of(Path.of(written));
    }
    Path folder = Path.of(written.substring(0, written.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(CompiledClasses::isJar).sorted().toList().stream();
    } catch (IOException e) {
      throw CannotCheckException.reading(folder, e);
    }
  }

  private static boolean isJar(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") || name.endsWith(".zip");
  }
}
