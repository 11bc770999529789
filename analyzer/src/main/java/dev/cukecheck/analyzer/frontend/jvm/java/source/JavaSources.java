package dev.cukecheck.analyzer.frontend.jvm.java.source;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinNames;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinParser;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The Java and Kotlin files under a root, each parsed at most once and only when something needs
 * it.
 */
public final class JavaSources {
  private static final String SUFFIX = ".java";

  private final Workspace workspace;
  private final Set<String> withNulls = ConcurrentHashMap.newKeySet();
  private final ParsedFiles<SourceFile> files;
  private final List<String> paths;
  private @Nullable KotlinNames kotlinNames;
  private final Map<String, List<String>> pathsByClassName;
  private final Map<String, Optional<CompilationUnit>> units = new ConcurrentHashMap<>();
  private final Map<String, List<JavaClass>> searchResults = new HashMap<>();

  public JavaSources(Workspace workspace) {
    this.workspace = workspace;
    files =
        new ParsedFiles<>(
            workspace,
            SourceFile.class,
            workspace::text,
            (path, text) ->
                KotlinParser.reads(path)
                    ? KotlinParser.asJava(path, text)
                    : SourceFile.parse(path, text, Grammar.JAVA));
    paths =
        workspace.files().stream()
            .filter(path -> path.endsWith(SUFFIX) || KotlinParser.reads(path))
            .toList();
    pathsByClassName =
        paths.stream()
            .filter(path -> path.endsWith(SUFFIX))
            .collect(groupingBy(JavaSources::className));
  }

  public List<String> paths() {
    return paths;
  }

  /** The files that could not be read. */
  public List<String> errors() {
    return files.failures();
  }

  /** Parses, on all cores, the files whose text passes a test. */
  public List<CompilationUnit> search(Collection<String> among, Predicate<String> test) {
    List<CompilationUnit> found =
        WorkerPool.map(List.copyOf(among), path -> text(path).filter(test).flatMap(_ -> unit(path)))
            .stream()
            .flatMap(Optional::stream)
            .toList();
    for (CompilationUnit unit : found) {
      for (JavaClass type : unit.classes()) {
        searchResults.computeIfAbsent(type.qualifiedName(), _ -> new ArrayList<>()).add(type);
      }
    }
    return found;
  }

  /** A file's text; an unreadable file is noted among the errors. */
  public Optional<String> text(String path) {
    Optional<String> text = files.text(path);
    if (text.isPresent() && text.get().indexOf('\0') >= 0) {
      withNulls.add(path);
    }
    return text;
  }

  /** Whether a file under the root declares this class. */
  public boolean declares(String qualifiedName) {
    return find(qualifiedName, "").isPresent();
  }

  /** The files that were saved as UTF-16, among those that a search has seen. */
  public List<String> inUtf16() {
    return withNulls.stream()
        .sorted()
        .filter(path -> workspace.whyUnreadable(path).isPresent())
        .toList();
  }

  /** The class of this name; where modules share the name, the one nearest to a file. */
  Optional<JavaClass> find(String qualifiedName, String near) {
    // A class that is not public may lie in a file of any name, which only a search has seen.
    Set<JavaClass> found =
        new LinkedHashSet<>(searchResults.getOrDefault(qualifiedName, List.of()));
    String prefix = "";
    for (String segment : StringUtils.split(qualifiedName, '.')) {
      Stream.concat(filesOf(segment, qualifiedName), kotlinFilesOf(prefix, segment))
          .flatMap(path -> unit(path).stream())
          .flatMap(unit -> unit.classes().stream())
          .filter(type -> type.qualifiedName().equals(qualifiedName))
          .forEach(found::add);
      prefix = CompilationUnit.qualify(prefix, segment);
    }
    return found.stream().max(nearness(near));
  }

  /** The classes of the Kotlin files that may give a package this member, the nearest first. */
  Stream<JavaClass> fileClasses(String packageName, String member, String near) {
    return kotlinFilesOf(packageName, member)
        .flatMap(path -> unit(path).flatMap(CompilationUnit::fileClass).stream())
        .sorted(nearness(near).reversed());
  }

  private static Comparator<JavaClass> nearness(String near) {
    return comparingInt(type -> StringUtils.indexOfDifference(type.path(), near + "/"));
  }

  private Stream<String> kotlinFilesOf(String packageName, String name) {
    if (kotlinNames == null) {
      kotlinNames =
          new KotlinNames(paths.stream().filter(KotlinParser::reads).toList(), this::text);
    }
    return kotlinNames.filesOf(packageName, name).stream();
  }

  private Stream<String> filesOf(String className, String qualifiedName) {
    List<String> named = pathsByClassName.getOrDefault(className, List.of());
    String folders = qualifiedName.replace('.', '/');
    String tail = "/" + folders.substring(0, ("/" + folders + "/").indexOf("/" + className + "/"));
    List<String> inPlace =
        named.stream().filter(path -> ("/" + path).endsWith(tail + className + SUFFIX)).toList();
    // The compiler does not insist that folders follow packages.
    return (inPlace.isEmpty() && named.size() == 1 ? named : inPlace).stream();
  }

  private Optional<CompilationUnit> unit(String path) {
    return units.computeIfAbsent(
        path, _ -> files.get(path).map(file -> new CompilationUnit(this, file)));
  }

  private static String className(String path) {
    return path.substring(path.lastIndexOf('/') + 1, path.length() - SUFFIX.length());
  }
}
