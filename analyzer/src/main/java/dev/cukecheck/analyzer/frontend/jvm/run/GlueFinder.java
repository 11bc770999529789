package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.LibraryGlue;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Finds the classes in the packages that a run names as its glue. */
final class GlueFinder {

  private final JvmProject project;
  private final List<GlueSource> all;
  private final LibraryGlue libraries;
  private final UnseenGlue unseen;
  private final IdentityHashMap<ClassPath, List<GlueSource>> visibleByClassPath =
      new IdentityHashMap<>();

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
    var sources =
        new ArrayList<GlueSource>(run.options().computes(Option.GLUE) ? visible : List.of());
    var missing = new ArrayList<Missing>();
    unseen.inOwnBackend(run.home()).ifPresent(missing::add);
    CompiledClasses classes = project.compiledClassesOf(run.home());
    if (Option.OF_GLUE.stream().anyMatch(run.options()::computes)) {
      missing.add(Missing.computed(run.span(), "its glue is computed"));
    }
    for (String name : run.packages()) {
      List<GlueSource> found = within(name, visible);
      boolean isAbsent = found.isEmpty() && within(name, visibleFrom(run.home())).isEmpty();
      if (isAbsent && !name.isEmpty()) {
        found = inOneOtherModule(name, run.home());
      }
      sources.addAll(found);
      sources.addAll(libraries.within(name, run.home()));
      if (isAbsent
          && found.isEmpty()
          && !classes.hasPackage(name)
          && unseen.liesElsewhere(name, run.home())) {
        missing.add(unseen.notFound(run, name));
      }
      missing.addAll(unseen.inStepLibraries(classPath, classes, name));
    }
    sources.removeIf(source -> !passesNamePatterns(run, source));
    for (String name : run.options().known(Option.GLUE_CLASSES)) {
      String outer = Nodes.qualifier(name);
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
    unseen
        .inLostModules(classPath, classes, run, sources.stream().anyMatch(GlueSource::hasSteps))
        .ifPresent(missing::add);
    return FileSelection.stated(
        firstOfEachName(sources).stream().map(GlueSource::path).distinct().toList(), missing);
  }

  static boolean selects(RunOptions run, GlueSource source) {
    return run.packages().stream().anyMatch(name -> isWithin(source.packageName(), name))
        || run.options().known(Option.GLUE_CLASSES).contains(binaryName(source));
  }

  /** A class that a package brings must match each included pattern, and no excluded one. */
  private static boolean passesNamePatterns(RunOptions run, GlueSource source) {
    List<String> included = run.options().known(Option.GLUE_INCLUDED_CLASS_NAME_PATTERN);
    List<String> excluded = run.options().known(Option.GLUE_EXCLUDED_CLASS_NAME_PATTERN);
    if ((included.isEmpty() && excluded.isEmpty()) || source.name().equals(source.path())) {
      return true;
    }
    String name = binaryName(source);
    try {
      return included.stream().allMatch(name::matches)
          && excluded.stream().noneMatch(name::matches);
    } catch (PatternSyntaxException e) {
      throw new CannotCheckException(
          "%s: the pattern `%s` for glue classes is no regex: %s"
              .formatted(run.span().place(), e.getPattern(), e.getDescription()));
    }
  }

  private static String binaryName(GlueSource source) {
    String name = source.name();
    int start = name.startsWith(source.packageName() + ".") ? source.packageName().length() + 1 : 0;
    return name.substring(0, start) + name.substring(start).replace('.', '$');
  }

  /** Builds can declare a dependency in ways that are not read, but not in a circle. */
  private List<GlueSource> inOneOtherModule(String name, SourceSet home) {
    List<GlueSource> found =
        within(name, all).stream()
            .filter(source -> !dependsOn(project.sourceSetOf(source.path()), home))
            .toList();
    long modules = found.stream().map(s -> project.sourceSetOf(s.path())).distinct().count();
    return modules == 1 ? found : List.of();
  }

  /** Whether tests of another module build on this module. */
  private boolean dependsOn(SourceSet tests, SourceSet home) {
    return !tests.module().equals(home.module())
        && !tests.name().equals("main")
        && project.classPathOf(tests).contains(new SourceSet(home.module(), "main"));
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
