package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.project.BazelTargets;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Splits a run whose glue depends on a choice that is not seen: of profiles, targets or packages.
 */
final class GlueChoices {

  /**
   * The step files of a run under one choice of a build's parts.
   *
   * @param name of those parts; empty where it needs none
   */
  record Choice(String name, FileSelection steps) {}

  private final Workspace workspace;
  private final JvmProject project;
  private final GlueFinder finder;
  private final Map<String, Optional<Span>> targets = new HashMap<>();

  GlueChoices(Workspace workspace, JvmProject project, GlueFinder finder) {
    this.workspace = workspace;
    this.project = project;
    this.finder = finder;
  }

  /** What a run loads: once for each choice of profiles or targets that can go together. */
  List<Choice> find(RunOptions run) {
    SourceSet home = run.home();
    ClassPath whole = project.classPathOf(home);
    var byProfile = new LinkedHashMap<String, List<GlueSource>>();
    for (String profile : whole.profiles()) {
      ClassPath plain = project.classPathOf(home, Set.of());
      byProfile.put(
          profile,
          finder.on(project.classPathOf(home, Set.of(profile))).stream()
              .filter(source -> !plain.contains(project.sourceSetOf(source.path())))
              .filter(source -> GlueFinder.selects(run, source))
              .toList());
    }
    byProfile.values().removeIf(List::isEmpty);
    List<Set<String>> choices = Alternatives.of(byProfile);
    if (choices.size() == 1) {
      return within(run, whole);
    }
    var found = new ArrayList<Choice>();
    for (Set<String> chosen : choices) {
      if (!byProfile.containsKey(run.profile()) || chosen.contains(run.profile())) {
        String name = String.join(" and ", new TreeSet<>(chosen));
        found.add(new Choice(name, finder.select(run, project.classPathOf(home, chosen))));
      }
    }
    return found;
  }

  private List<Choice> within(RunOptions run, ClassPath classPath) {
    FileSelection steps = finder.select(run, classPath);
    List<FileSelection> choices = List.of(steps);
    if (run.options().computes(Option.GLUE)) {
      choices = split(steps, run, source -> Optional.of(source.packageName()));
    } else if (project.buildFilesOf(run.home().module()).isEmpty()) {
      choices = split(steps, run, source -> targetOf(source.path()));
      if (choices.size() > 1) {
        var missing = new ArrayList<>(steps.missing());
        missing.add(rivalTarget(steps, choices.getFirst(), run));
        choices = choices.stream().map(own -> FileSelection.stated(own.files(), missing)).toList();
      }
    }
    return choices.stream().map(own -> new Choice("", own)).toList();
  }

  /** The files once for each choice of their parts. A file that is in no part is in all. */
  private <T> List<FileSelection> split(
      FileSelection steps, RunOptions run, Function<GlueSource, Optional<T>> partOf) {
    Set<String> files = Set.copyOf(steps.files());
    var parts = new LinkedHashMap<T, List<GlueSource>>();
    var partOfFile = new HashMap<String, T>();
    for (GlueSource source : finder.visibleFrom(run.home())) {
      Optional<T> part = files.contains(source.path()) ? partOf.apply(source) : Optional.empty();
      if (part.isPresent()) {
        parts.computeIfAbsent(part.get(), _ -> new ArrayList<>()).add(source);
        partOfFile.put(source.path(), part.get());
      }
    }
    return Alternatives.of(parts).stream()
        .map(
            chosen ->
                steps.only(f -> !partOfFile.containsKey(f) || chosen.contains(partOfFile.get(f))))
        .toList();
  }

  private Missing rivalTarget(FileSelection steps, FileSelection chosen, RunOptions run) {
    return Missing.outOfReach(
        steps.files().stream()
            .filter(file -> !chosen.files().contains(file))
            .flatMap(file -> targetOf(file).stream())
            .findFirst()
            .orElse(run.span()),
        "several targets define the same steps, and what depends on which is not read",
        "Pass a run's stream to `--messages`, or exclude the targets of other suites.");
  }

  private Optional<Span> targetOf(String file) {
    return targets.computeIfAbsent(file, _ -> BazelTargets.of(workspace, file));
  }
}
