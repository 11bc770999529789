package dev.cukecheck.analyzer.frontend.jvm.run;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.LibraryGlue;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.Dependency;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the classes in the packages that a run names as its glue. */
final class GlueFinder {

  /** Frameworks that are named as glue for their hooks, and define no steps. */
  private static final Pattern FRAMEWORK =
      Pattern.compile(
          "(?:io\\.cucumber|cucumber\\.(?:api|runtime)|info\\.cukes|net\\.serenity-?bdd|net\\.thucydides"
              + "|io\\.qameta|io\\.quarkiverse)\\b.*");

  private static final Pattern STEP_LIBRARY = Pattern.compile("(?i)step|glue|cucumber|cukes|bdd");
  private static final Pattern TOOL =
      Pattern.compile("(?i)report|plugin|adapter|agent|formatter|parallel|runner|listener|extent");
  private static final Pattern JVM_SOURCE = Pattern.compile(".*\\.(?:java|kt|groovy|scala)");

  /** Marks a folder of sources whose package could start at any of its names. */
  private static final String ANY_ROOT = "**";

  private final JvmProject project;
  private final List<GlueSource> all;
  private final LibraryGlue libraries;
  private final Set<String> sourceFolders;
  private final Map<SourceSet, List<GlueSource>> visible = new HashMap<>();

  GlueFinder(Workspace workspace, JvmProject project, List<GlueSource> all, LibraryGlue libraries) {
    this.libraries = libraries;
    this.project = project;
    this.all = all;
    sourceFolders =
        workspace.files().stream()
            .filter(JVM_SOURCE.asMatchPredicate())
            .map(
                path ->
                    project
                        .resourceName(path)
                        .map(name -> "/" + RootPaths.parent(name) + "/")
                        .orElse(ANY_ROOT + "/" + RootPaths.parent(path) + "/"))
            .collect(toSet());
  }

  /** The glue on a class path, where a class hides those of its name further along. */
  List<GlueSource> visibleFrom(SourceSet home) {
    return visible.computeIfAbsent(
        home,
        _ -> {
          ClassPath classPath = project.classPathOf(home);
          return firstOfEachName(
              all.stream()
                  .filter(source -> classPath.contains(project.sourceSetOf(source.path())))
                  .sorted(
                      Comparator.comparingInt(s -> classPath.rankOf(project.sourceSetOf(s.path()))))
                  .toList());
        });
  }

  FileSelection find(RunOptions run) {
    var sources = new ArrayList<GlueSource>();
    var missing = new ArrayList<Missing>();
    for (PartialText written : run.glue()) {
      String name = packageName(written.display());
      List<GlueSource> found = within(name, visibleFrom(run.home()));
      if (found.isEmpty() && !name.isEmpty()) {
        found = inOneOtherModule(name);
      }
      sources.addAll(found);
      sources.addAll(libraries.within(name, project.cucumberVersion(run.home().module())));
      CompiledClasses classes = libraries.classes();
      if (found.isEmpty() && classes.namesIn(name).isEmpty() && liesElsewhere(name)) {
        String where =
            classes.isEmpty()
                ? "not under the root"
                : "neither under the root nor on the class path";
        missing.add(unseen(run.span(), "the glue `%s` is %s".formatted(name, where)));
      }
      for (Dependency library : project.classPathOf(run.home()).libraries()) {
        if (maySupply(library, name) && !classes.hasArtifact(library.artifact())) {
          missing.add(
              unseen(
                  library.span(),
                  "`%s` may define steps, and its sources are not under the root"
                      .formatted(library.artifact())));
        }
      }
    }
    return FileSelection.stated(
        firstOfEachName(sources).stream().map(GlueSource::path).distinct().toList(), missing);
  }

  /** Builds can declare a dependency in ways that are not read. */
  private List<GlueSource> inOneOtherModule(String name) {
    List<GlueSource> found = within(name, all);
    long modules = found.stream().map(s -> project.sourceSetOf(s.path())).distinct().count();
    return modules == 1 ? found : List.of();
  }

  private boolean liesElsewhere(String name) {
    String folder = "/" + name.replace('.', '/') + "/";
    boolean isPath = name.isEmpty() || name.startsWith("src.");
    boolean hasSourcesWithoutGlue =
        within(name, all).isEmpty()
            && sourceFolders.stream()
                .anyMatch(
                    f -> f.startsWith(folder) || (f.startsWith(ANY_ROOT) && f.contains(folder)));
    return !isPath && !FRAMEWORK.matcher(name).matches() && !hasSourcesWithoutGlue;
  }

  /** A library's packages start with its group as a rule, and its name tells what it is for. */
  private static boolean maySupply(Dependency library, String glue) {
    return STEP_LIBRARY.matcher(library.artifact()).find()
        && !TOOL.matcher(library.artifact()).find()
        && !FRAMEWORK.matcher(library.group()).matches()
        && (isWithin(library.group(), glue) || isWithin(glue, library.group()));
  }

  private static Missing unseen(Span span, String reason) {
    return Missing.outOfReach(
        span,
        reason,
        "Pass its jar to `--classpath`, or analyze a folder that holds its sources too.");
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

  private static boolean isWithin(String name, String outer) {
    return outer.isEmpty() || (name + ".").startsWith(outer + ".");
  }

  private static List<GlueSource> firstOfEachName(List<GlueSource> sources) {
    var names = new HashSet<String>();
    return sources.stream()
        .filter(source -> names.add(source.name()))
        .sorted(Comparator.comparing(GlueSource::path))
        .toList();
  }
}
