package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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
   * @param place such as {@code steps-1.0.jar!/org/zoo/Steps.class}
   * @param type empty if the file can't be understood
   */
  public record Found(String place, Optional<CompiledClass> type) {}

  private final List<ClassPathEntry> entries;

  CompiledClasses(List<ClassPathEntry> entries) {
    this.entries = entries;
    WorkerPool.map(entries, ClassPathEntry::classNames);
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

  /** Whether a package, or one below it, has any class. */
  public boolean hasPackage(String packageName) {
    return entries.stream().anyMatch(entry -> !namesIn(entry, packageName).isEmpty());
  }

  /** The classes in a package and below it, by binary name. Each jar is opened a single time. */
  public SortedMap<String, Found> readPackage(String packageName) {
    WorkerPool.map(
        entries,
        entry -> {
          entry.read(List.copyOf(namesIn(entry, packageName)));
          return entry;
        });
    var found = new TreeMap<String, Found>();
    for (ClassPathEntry entry : entries) {
      for (String name : namesIn(entry, packageName)) {
        found.computeIfAbsent(name, _ -> new Found(entry.placeOf(name), entry.find(name)));
      }
    }
    return found;
  }

  /** The class of a binary name, unless it is not there or its file can't be understood. */
  public Optional<CompiledClass> find(String name) {
    return entries.stream()
        .filter(entry -> entry.classNames().contains(name))
        .findFirst()
        .flatMap(entry -> entry.find(name));
  }

  private static Set<String> namesIn(ClassPathEntry entry, String packageName) {
    // A slash is the character after the dot.
    return packageName.isEmpty()
        ? entry.classNames()
        : entry.classNames().subSet(packageName + ".", packageName + "/");
  }
}
