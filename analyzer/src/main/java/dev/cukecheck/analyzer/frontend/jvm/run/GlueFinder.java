package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.LibraryGlue;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the classes in the packages that a run names as its glue. */
final class GlueFinder {

  private final JvmProject project;
  private final List<GlueSource> all;
  private final LibraryGlue libraries;
  private final UnseenGlue unseen;
  private final Map<ClassPath, List<GlueSource>> visibleByClassPath = new HashMap<>();

  GlueFinder(Workspace workspace, JvmProject project, List<GlueSource> all, LibraryGlue libraries) {
    this.libraries = libraries;
    this.project = project;
    this.all = all;
    unseen = new UnseenGlue(workspace, project, all);
  }

  /** The glue on a class path, where a class hides those of its name further along. */
  List<GlueSource> visibleFrom(SourceSet home) {
    return visibleOn(project.classPathOf(home));
  }

  private List<GlueSource> visibleOn(ClassPath classPath) {
    return visibleByClassPath.computeIfAbsent(classPath, _ -> firstOfEachName(on(classPath)));
  }

  List<GlueSource> on(ClassPath classPath) {
    return all.stream()
        .filter(source -> classPath.contains(project.sourceSetOf(source.path())))
        .sorted(Comparator.comparingInt(s -> classPath.rankOf(project.sourceSetOf(s.path()))))
        .toList();
  }

  /** The step files of a run on one class path. Computed packages may be any. */
  FileSelection select(RunOptions run, ClassPath classPath) {
    List<GlueSource> visible = visibleOn(classPath);
    var sources = new ArrayList<GlueSource>(run.computesGlue() ? visible : List.of());
    var missing = new ArrayList<Missing>();
    unseen.inOwnBackend(run.home()).ifPresent(missing::add);
    CompiledClasses classes = project.compiledClassesOf(run.home());
    List<PartialText> classNames = run.options().get(Option.GLUE_CLASSES);
    if (Stream.of(
            run.glue(),
            classNames,
            run.options().get(Option.GLUE_INCLUDED_CLASS_NAME_PATTERN),
            run.options().get(Option.GLUE_EXCLUDED_CLASS_NAME_PATTERN))
        .flatMap(List::stream)
        .anyMatch(written -> !written.isKnown())) {
      missing.add(Missing.computed(run.span(), "its glue is computed"));
    }
    for (String name : known(run.glue()).map(GlueFinder::packageName).toList()) {
      List<GlueSource> found = within(name, visible);
      if (found.isEmpty() && !name.isEmpty() && within(name, visibleFrom(run.home())).isEmpty()) {
        found = inOneOtherModule(name);
      }
      sources.addAll(found);
      sources.addAll(libraries.within(name, run.home()));
      if (found.isEmpty()
          && within(name, visibleFrom(run.home())).isEmpty()
          && !classes.hasPackage(name)
          && unseen.liesElsewhere(name, run.home())) {
        missing.add(unseen.notFound(run, name));
      }
      missing.addAll(unseen.inStepLibraries(classPath, classes, name));
    }
    sources.removeIf(source -> !passesNamePatterns(run, source));
    for (String name : known(classNames).toList()) {
      String outer = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      List<GlueSource> found =
          Stream.concat(visible.stream(), libraries.within(outer, run.home()).stream())
              .filter(source -> binaryName(source).equals(name) || source.name().equals(name))
              .toList();
      sources.addAll(found);
      if (found.isEmpty() && classes.find(name).isEmpty()) {
        // The file of a Scala class may have any name.
        within(outer, visible).stream()
            .filter(s -> s.name().equals(s.path()))
            .forEach(sources::add);
        if (unseen.liesElsewhere(outer, run.home())) {
          missing.add(unseen.notFound(run, name));
        }
      }
    }
    return FileSelection.stated(
        firstOfEachName(sources).stream().map(GlueSource::path).distinct().toList(), missing);
  }

  static boolean selects(RunOptions run, GlueSource source) {
    return known(run.glue()).anyMatch(name -> isWithin(source.packageName(), packageName(name)))
        || known(run.options().get(Option.GLUE_CLASSES)).anyMatch(binaryName(source)::equals);
  }

  /** A class that a package brings must match each included pattern, and no excluded one. */
  private static boolean passesNamePatterns(RunOptions run, GlueSource source) {
    List<PartialText> included = run.options().get(Option.GLUE_INCLUDED_CLASS_NAME_PATTERN);
    List<PartialText> excluded = run.options().get(Option.GLUE_EXCLUDED_CLASS_NAME_PATTERN);
    if ((included.isEmpty() && excluded.isEmpty()) || source.name().equals(source.path())) {
      return true;
    }
    String name = binaryName(source);
    try {
      return known(included).allMatch(name::matches) && known(excluded).noneMatch(name::matches);
    } catch (PatternSyntaxException e) {
      throw new CannotCheckException(
          "%s: the pattern `%s` for glue classes is no regex: %s"
              .formatted(run.span().place(), e.getPattern(), e.getDescription()));
    }
  }

  private static String binaryName(GlueSource source) {
    int start =
        source.name().startsWith(source.packageName() + ".")
            ? source.packageName().length() + 1
            : 0;
    return source.name().substring(0, start) + source.name().substring(start).replace('.', '$');
  }

  private static Stream<String> known(List<PartialText> values) {
    return values.stream().filter(PartialText::isKnown).map(PartialText::display);
  }

  /** Builds can declare a dependency in ways that are not read. */
  private List<GlueSource> inOneOtherModule(String name) {
    List<GlueSource> found = within(name, all);
    long modules = found.stream().map(s -> project.sourceSetOf(s.path())).distinct().count();
    return modules == 1 ? found : List.of();
  }

  private static String packageName(String glue) {
    String path =
        glue.strip().replaceFirst("^" + RunOptions.CLASSPATH, "").replaceAll("[/\\\\]++", ".");
    return StringUtils.strip(path, ".");
  }

  private static List<GlueSource> within(String name, List<GlueSource> sources) {
    // A Groovy script is found by its folder, and need not declare a package.
    return sources.stream()
        .filter(
            source ->
                isWithin(source.packageName(), name)
                    || (source.path().endsWith(".groovy") && source.packageName().isEmpty()))
        .toList();
  }

  static boolean isWithin(String name, String outer) {
    return outer.isEmpty()
        || name.equals(outer)
        || (name.startsWith(outer) && name.charAt(outer.length()) == '.');
  }

  private static List<GlueSource> firstOfEachName(List<GlueSource> sources) {
    var names = new HashSet<String>();
    return sources.stream()
        .filter(source -> names.add(source.name()))
        .sorted(Comparator.comparing(GlueSource::path))
        .toList();
  }
}
