package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Key;
import dev.cukecheck.analyzer.frontend.jvm.project.BazelTargets;
import dev.cukecheck.analyzer.source.Skipped;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import java.util.TreeSet;
import java.util.Optional;
import java.util.LinkedHashMap;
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

  /** Groups of widely used libraries, none of which has steps. */
  private static final Pattern GENERAL_LIBRARY =
      Pattern.compile(
          "(?:junit|log4j|commons|javax|jakarta|mysql|ch\\.qos|tech\\.grasshopper|net\\.masterthought"
              + "|org\\.(?:junit|testng|seleniumhq|assertj|hamcrest|mockito|springframework|slf4j|json"
              + "|projectlombok|awaitility|testcontainers|postgresql|aspectj|picocontainer|yaml"
              + "|apache\\.(?:commons|logging|poi|httpcomponents|maven))"
              + "|com\\.(?:fasterxml|google\\.(?:code|guava|inject)|aventstack|codeborne|h2database"
              + "|microsoft\\.playwright|github\\.javafaker)"
              + "|io\\.(?:rest-assured|appium|github\\.bonigarcia))\\b.*");

  private static final Pattern STEP_LIBRARY = Pattern.compile("(?i)step|glue|cucumber|cukes|bdd");
  private static final Pattern TOOL =
      Pattern.compile("(?i)report|plugin|adapter|agent|formatter|parallel|runner|listener|extent");
  private static final Pattern JVM_SOURCE = Pattern.compile(".*\\.(?:java|kt|groovy|scala)");

  /** Marks a folder of sources whose package could start at any of its names. */
  private static final String ANY_ROOT = "**";

  /**
   * The step files of a run under one choice of a build's parts.
   *
   * @param name of those parts; empty where it needs none
   */
  record Choice(String name, FileSelection steps) {}

  private final Workspace workspace;
  private final Map<String, Optional<Span>> targets = new HashMap<>();
  private final JvmProject project;
  private final List<GlueSource> all;
  private final LibraryGlue libraries;
  private final Set<String> sourceFolders;
  private final Map<SourceSet, List<GlueSource>> visible = new HashMap<>();

  GlueFinder(Workspace workspace, JvmProject project, List<GlueSource> all, LibraryGlue libraries) {
    this.workspace = workspace;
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
    return visible.computeIfAbsent(home, _ -> firstOfEachName(on(project.classPathOf(home))));
  }

  private List<GlueSource> on(ClassPath classPath) {
    return all.stream()
        .filter(source -> classPath.contains(project.sourceSetOf(source.path())))
        .sorted(Comparator.comparingInt(s -> classPath.rankOf(project.sourceSetOf(s.path()))))
        .toList();
  }

  /** What a run loads: once for each choice of profiles or targets that can go together. */
  List<Choice> find(RunOptions run) {
    SourceSet home = run.home();
    ClassPath whole = project.classPathOf(home);
    var byProfile = new LinkedHashMap<String, List<GlueSource>>();
    if (!whole.profiles().isEmpty()) {
      ClassPath plain = project.classPathOf(home, Set.of());
      for (String profile : whole.profiles()) {
        byProfile.put(
            profile,
            on(project.classPathOf(home, Set.of(profile))).stream()
                .filter(s -> !plain.contains(project.sourceSetOf(s.path())) && selects(run, s))
                .toList());
      }
      byProfile.values().removeIf(List::isEmpty);
    }
    List<Set<String>> choices = Alternatives.of(byProfile);
    if (choices.size() == 1) {
      return byTarget(run, select(run, whole, visibleFrom(home)));
    }
    return choices.stream()
        .filter(chosen -> !byProfile.containsKey(run.profile()) || chosen.contains(run.profile()))
        .map(
            chosen -> {
              ClassPath classPath = project.classPathOf(home, chosen);
              return new Choice(
                  String.join(" and ", new TreeSet<>(chosen)),
                  select(run, classPath, firstOfEachName(on(classPath))));
            })
        .toList();
  }

  private List<Choice> byTarget(RunOptions run, FileSelection steps) {
    var byTarget = new LinkedHashMap<Span, List<GlueSource>>();
    if (project.buildFilesOf(run.home().module()).isEmpty()) {
      Set<String> files = Set.copyOf(steps.files());
      for (GlueSource source : all.stream().filter(s -> files.contains(s.path())).toList()) {
        targets
            .computeIfAbsent(source.path(), path -> BazelTargets.of(workspace, path))
            .ifPresent(rule -> byTarget.computeIfAbsent(rule, _ -> new ArrayList<>()).add(source));
      }
    }
    List<Set<Span>> choices = Alternatives.of(byTarget);
    if (choices.size() == 1) {
      return List.of(new Choice("", steps));
    }
    Span rival =
        byTarget.keySet().stream().filter(rule -> !choices.getFirst().contains(rule)).toList().getFirst();
    var missing = new ArrayList<>(steps.missing());
    missing.add(
        Missing.outOfReach(
            rival,
            "several targets define the same steps, and what depends on which is not read",
            "Pass a run's stream to `--messages`, or exclude the targets of other suites."));
    return choices.stream()
        .map(
            chosen ->
                steps.only(
                    file -> targets.getOrDefault(file, Optional.empty()).map(chosen::contains).orElse(true)))
        .map(own -> new Choice("", FileSelection.stated(own.files(), missing)))
        .toList();
  }

  private FileSelection select(RunOptions run, ClassPath classPath, List<GlueSource> visible) {
    var sources = new ArrayList<GlueSource>();
    var missing = new ArrayList<Missing>();
    CompiledClasses classes = libraries.classes();
    List<PartialText> classNames = run.options().get(Key.GLUE_CLASSES);
    if (Stream.of(run.glue(), classNames, run.options().get(Key.GLUE_INCLUDED_CLASS_NAME_PATTERN), run.options().get(Key.GLUE_EXCLUDED_CLASS_NAME_PATTERN))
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
      sources.addAll(libraries.within(name, project.cucumberVersion(run.home().module())));
      if (found.isEmpty() && within(name, visibleFrom(run.home())).isEmpty() && classes.namesIn(name).isEmpty() && liesElsewhere(name, run.home())) {
        missing.add(notFound(run, name));
      }
      for (Dependency library : classPath.libraries()) {
        if (maySupply(library, name) && !classes.hasArtifact(library.artifact())) {
          missing.add(
              unseen(
                  library.span(),
                  "`%s` may define steps, and its sources are not under the root"
                      .formatted(library.artifact())));
        }
      }
    }
    sources.removeIf(source -> !passesNamePatterns(run, source));
    for (String name : known(classNames).toList()) {
      String outer = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      List<GlueSource> found =
          Stream.concat(
                  visible.stream(),
                  libraries.within(outer, project.cucumberVersion(run.home().module())).stream())
              .filter(source -> binaryName(source).equals(name) || source.name().equals(name))
              .toList();
      sources.addAll(found);
      if (found.isEmpty() && classes.find(name).isEmpty()) {
        // The file of a Kotlin class may have any name.
        within(outer, visible).stream().filter(s -> s.name().equals(s.path())).forEach(sources::add);
        if (liesElsewhere(outer, run.home())) {
          missing.add(notFound(run, name));
        }
      }
    }
    return FileSelection.stated(
        firstOfEachName(sources).stream().map(GlueSource::path).distinct().toList(), missing);
  }

  private static boolean selects(RunOptions run, GlueSource source) {
    return known(run.glue()).anyMatch(name -> isWithin(source.packageName(), packageName(name)))
        || known(run.options().get(Key.GLUE_CLASSES)).anyMatch(binaryName(source)::equals);
  }

  /** A class that a package brings must match each included pattern, and no excluded one. */
  private static boolean passesNamePatterns(RunOptions run, GlueSource source) {
    String name = binaryName(source);
    try {
      return source.name().equals(source.path())
          || (known(run.options().get(Key.GLUE_INCLUDED_CLASS_NAME_PATTERN)).allMatch(name::matches)
              && known(run.options().get(Key.GLUE_EXCLUDED_CLASS_NAME_PATTERN)).noneMatch(name::matches));
    } catch (PatternSyntaxException e) {
      throw new CannotCheckException(
          "%s: the pattern `%s` for glue classes is no regex: %s"
              .formatted(run.span().place(), e.getPattern(), e.getDescription()));
    }
  }

  private static String binaryName(GlueSource source) {
    int start = source.name().startsWith(source.packageName() + ".") ? source.packageName().length() + 1 : 0;
    return source.name().substring(0, start) + source.name().substring(start).replace('.', '$');
  }

  private static Stream<String> known(List<PartialText> values) {
    return values.stream().filter(PartialText::isKnown).map(PartialText::display);
  }

  private Missing notFound(RunOptions run, String name) {
    String where =
        libraries.classes().isEmpty()
            ? "not under the root"
            : "neither under the root nor on the class path";
    return unseen(run.span(), "the glue `%s` is %s".formatted(name, where));
  }

  /** Whether a package without glue among the sources may be in a jar, or in files not read. */
  private boolean liesElsewhere(String name, SourceSet home) {
    String folder = "/" + name.replace('.', '/') + "/";
    boolean isPath = name.isEmpty() || name.startsWith("src.");
    // Outside a source folder, a package could start at any name of a path.
    boolean hasSourcesWithoutGlue =
        within(name, all).isEmpty()
            && sourceFolders.stream()
                .anyMatch(
                    f -> f.startsWith(folder) || (f.startsWith(ANY_ROOT) && f.contains(folder)));
    return !isPath
        && !FRAMEWORK.matcher(name).matches()
        && (hasSkippedSources(home, folder) || (!hasSourcesWithoutGlue && mayHaveStepJars(home)));
  }

  private boolean hasSkippedSources(SourceSet home, String folder) {
    return workspace.skipped().stream()
        .map(Skipped::path)
        .filter(path -> project.classPathOf(home).contains(project.sourceSetOf(path + "/")))
        .filter(path -> JVM_SOURCE.matcher(path).matches() || !RootPaths.name(path).contains("."))
        .flatMap(path -> project.resourceName(path + "/").stream())
        .anyMatch(name -> folder.startsWith("/" + name) || ("/" + name).startsWith(folder));
  }

  private boolean mayHaveStepJars(SourceSet home) {
    ClassPath classPath = project.classPathOf(home);
    return !classPath.isExact()
        || !classPath.libraries().stream().map(Dependency::group).allMatch(GlueFinder::hasNoSteps);
  }

  private static boolean hasNoSteps(String group) {
    return FRAMEWORK.matcher(group).matches() || GENERAL_LIBRARY.matcher(group).matches();
  }

  /** Builds can declare a dependency in ways that are not read. */
  private List<GlueSource> inOneOtherModule(String name) {
    List<GlueSource> found = within(name, all);
    long modules = found.stream().map(s -> project.sourceSetOf(s.path())).distinct().count();
    return modules == 1 ? found : List.of();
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
