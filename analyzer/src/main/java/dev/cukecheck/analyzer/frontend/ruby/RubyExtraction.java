package dev.cukecheck.analyzer.frontend.ruby;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Extraction.Launcher;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.UnreadRunner;
import dev.cukecheck.analyzer.frontend.ruby.glue.Keywords;
import dev.cukecheck.analyzer.frontend.ruby.glue.RubyProgram;
import dev.cukecheck.analyzer.frontend.ruby.project.GlueFolders;
import dev.cukecheck.analyzer.frontend.ruby.project.Launchers;
import dev.cukecheck.analyzer.frontend.ruby.project.RubyRunFinder;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The ways in which Cucumber-Ruby is started under a root, and what its Ruby files look like. */
public final class RubyExtraction extends Extraction {
  private static final Runner RUNNER =
      Runner.of("Cucumber-Ruby", PatternSyntax.searching(RegexFlavor.RUBY))
          .droppingUndefinedTypes();

  /** Steps with no feature beside them, in such folders, are templates or test data. */
  private static final Pattern FIXTURE =
      Pattern.compile("(?:.*/)?(?:lib|vendor|templates?|fixtures?)/.*");

  private final Workspace workspace;
  private final Remarks remarks;
  private final RubyFiles files;
  private final RubyProgram program;
  private final Set<String> entries = new TreeSet<>();
  private final List<Launcher> programs;
  private final Map<Map.Entry<String, List<String>>, RubyProgram.Loaded> loads = new HashMap<>();

  public static Optional<Extraction> of(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> selected =
        workspace.definitionCandidates().stream().filter(path -> path.endsWith(".rb")).toList();
    return selected.isEmpty()
        ? Optional.empty()
        : Optional.of(new RubyExtraction(workspace, settings, selected, remarks));
  }

  private RubyExtraction(
      Workspace workspace, Settings settings, List<String> selected, Remarks remarks) {
    this.workspace = workspace;
    this.remarks = remarks;
    files = new RubyFiles(workspace);
    program = new RubyProgram(workspace, settings, files);
    boolean chosen = !settings.definitions().isEmpty();
    List<SuiteRun> found = new RubyRunFinder(workspace, files, this::hasSteps, this::loader).all();
    programs = found.isEmpty() ? List.of() : Launchers.in(workspace, files);
    for (SuiteRun run : found) {
      List<String> code = run.commonSteps().files();
      // Spinach and Turnip use Cucumber's folders.
      if (code.stream().noneMatch(this::hasSteps)
          && code.stream().anyMatch(this::isOfAnotherRunner)) {
        continue;
      }
      Optional<Span> launcher = launcherOf(run.folder());
      boolean hasFeatures = !run.features().files().isEmpty();
      if (!hasFeatures && launcher.isPresent()) {
        runs.add(withUnseenFeatures(run, launcher.get()));
      } else if (hasFeatures || chosen || code.stream().noneMatch(FIXTURE.asMatchPredicate())) {
        runs.add(run);
      }
    }
    runs.forEach(run -> entries.addAll(run.commonSteps().files()));
    sourceFiles.addAll(chosen ? selected : entries);
    // A launcher may be meant for any suite in or below its project.
    for (String folder : runs.stream().map(SuiteRun::folder).distinct().toList()) {
      launcherOf(folder).ifPresent(span -> launchers.add(new Launcher(folder, span)));
    }
  }

  @Override
  public boolean showsGlue(String file) {
    return entries.contains(file)
        || (files.mayHave(file, RubyProgram::concernsSteps) && !isOfAnotherRunner(file));
  }

  /** The folders that hold a suite by convention stay apart, and share any other file. */
  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> unloaded) {
    Set<String> wanted = Set.copyOf(unloaded);
    List<SuiteRun> around =
        runs.stream()
            .filter(run -> run.commonSteps().files().stream().anyMatch(wanted::contains))
            .toList();
    if (around.isEmpty()) {
      return unloaded.stream().anyMatch(this::showsGlue)
          ? List.of(SuiteRun.guessed("selected Ruby files", "", loader("", false), unloaded))
          : List.of();
    }
    var strays = new ArrayList<>(unloaded);
    around.forEach(run -> strays.removeAll(Set.copyOf(run.commonSteps().files())));
    strays.removeIf(file -> !showsGlue(file));
    FileSelection shared = FileSelection.assumed(strays);
    return around.stream().map(run -> run.withSteps(run.commonSteps().and(shared))).toList();
  }

  /** A support file can bring steps in ways that only loading it shows. */
  @Override
  public boolean definesSteps(List<String> code) {
    return !code.isEmpty();
  }

  /** Only a run says in which folder a file is loaded, and so what it can require. */
  @Override
  public Set<String> withImports(List<String> code) {
    Set<String> given = Set.copyOf(code);
    var all = new HashSet<>(given);
    for (SuiteRun run : runs) {
      if (given.containsAll(run.commonSteps().files())) {
        all.addAll(load(run.folder(), run.commonSteps().files()).files());
      }
    }
    return all;
  }

  private Optional<Span> launcherOf(String folder) {
    return programs.stream()
        .filter(launcher -> RootPaths.isWithin(folder, launcher.folder()))
        .map(Launcher::span)
        .findFirst();
  }

  /** Steps without features, in a project with a launcher, are likely those that it brings. */
  private static SuiteRun withUnseenFeatures(SuiteRun run, Span launcher) {
    String reason = "this launcher may load the steps under `" + run.name() + "` for any suite";
    String remedy = "Select the files with `definitions` and `features`.";
    return run.withFeatures(run.features().and(FileSelection.unreached(launcher, reason, remedy)));
  }

  @Override
  public boolean commandLinesAddSteps() {
    return true;
  }

  /** Extensions of RSpec have a {@code Given} too. */
  private boolean hasSteps(String path) {
    return !path.endsWith("_spec.rb")
        && files.mayHave(path, Keywords::appearIn)
        && !isOfAnotherRunner(path);
  }

  private boolean isOfAnotherRunner(String path) {
    return UnreadRunner.ofSource(workspace, path).isPresent();
  }

  private GlueLoader loader(String folder, boolean guesses) {
    return code -> {
      RubyProgram.Loaded loaded = load(folder, code);
      MatchPolicy.Choice choice =
          loaded.ranked()
              ? MatchPolicy.Choice.RANKED
              : guesses ? MatchPolicy.Choice.BEST_GUESS : MatchPolicy.Choice.UNIQUE;
      return new GlueLoader.Loaded(
          RUNNER.with(MatchPolicy.of(choice)).with(loaded.expressions()).reading(loaded.gherkin()),
          loaded.glue());
    };
  }

  private RubyProgram.Loaded load(String folder, List<String> code) {
    List<String> ordered = GlueFolders.inLoadOrder(code);
    return loads.computeIfAbsent(
        Map.entry(folder, ordered),
        _ -> {
          files.parseAll(ordered).forEach(remarks::fail);
          return program.load(folder, ordered, launcherOf(folder).isPresent());
        });
  }
}
