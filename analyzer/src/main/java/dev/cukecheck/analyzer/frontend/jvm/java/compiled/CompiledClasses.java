package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The classes on one class path, each read at most once and only when it is asked for. */
public final class CompiledClasses {
  private static final Pattern CUCUMBER_JAR =
      Pattern.compile("cucumber-(?:core|java8?)-(\\d+\\.\\d+.*)\\.jar");

  /**
   * The first class file of a name.
   *
   * @param place such as {@code steps-1.0.jar!/org/zoo/Steps.class}, without the folders, which
   *     differ between machines
   * @param type empty if the file can't be understood
   */
  public record Found(String name, String place, Optional<CompiledClass> type) {}

  private final List<ClassPathEntry> entries;

  CompiledClasses(List<ClassPathEntry> entries) {
    this.entries = entries;
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** The version in the name of Cucumber's own jar. */
  public Optional<String> cucumberVersion() {
    return entries.stream()
        .map(entry -> CUCUMBER_JAR.matcher(String.valueOf(entry.path.getFileName())))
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
        .anyMatch(entry -> place.matcher(entry.path.toString().replace('\\', '/')).find());
  }

  /** Whether a package, or one below it, has any class. */
  public boolean hasPackage(String packageName) {
    return entries.stream().anyMatch(entry -> !entry.namesIn(packageName).isEmpty());
  }

  /** The classes in a package and below it, in the order of their binary names. */
  public Collection<Found> readPackage(String packageName) {
    var found = new TreeMap<String, Found>();
    for (List<Found> files : WorkerPool.map(entries, one -> one.read(one.namesIn(packageName)))) {
      files.forEach(file -> found.putIfAbsent(file.name(), file));
    }
    return found.values();
  }

  /** The class of a binary name, unless it is not there or its file can't be understood. */
  public Optional<CompiledClass> find(String name) {
    return entries.stream()
        .filter(entry -> entry.names.contains(name))
        .findFirst()
        .flatMap(entry -> entry.read(Set.of(name)).getFirst().type());
  }
}
