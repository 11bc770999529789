package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.UnreadRunner;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The runs that the configurations under a root describe, and what its scripts look like. */
public final class JsExtraction extends Extraction {
  private final ModuleResolver resolver;
  private final Sources sources;
  private final Predicate<String> isForeign;
  private final JsLoaders loaders;
  private final List<String> packages;
  private final GuessedRuns guesses;
  private final Set<String> cypressFolders;

  /** The files of each run whose steps show only in evaluation, as those of a renamed global do. */
  private final List<List<String>> stepsWithoutSigns;

  public static Optional<Extraction> of(Workspace workspace, Settings settings, Remarks remarks) {
    var resolver = new ModuleResolver(workspace, Framework::isModule);
    var sources = new Sources(workspace, settings, resolver);
    boolean chosen = !settings.definitions().isEmpty();
    if (chosen && sources.selected().isEmpty()) {
      return Optional.empty();
    }
    var extraction = new JsExtraction(workspace, settings, resolver, sources, remarks);
    return chosen || !extraction.runs.isEmpty() || sources.anyWorthParsing()
        ? Optional.of(extraction)
        : Optional.empty();
  }

  private JsExtraction(
      Workspace workspace,
      Settings settings,
      ModuleResolver resolver,
      Sources sources,
      Remarks remarks) {
    this.resolver = resolver;
    this.sources = sources;
    isForeign =
        file ->
            settings.definitions().isEmpty() && UnreadRunner.ofSource(workspace, file).isPresent();
    sourceFiles.addAll(sources.selected());
    var program = new JsProgram(workspace, settings, resolver);
    loaders = new JsLoaders(program, sources, resolver.data(), remarks);
    var configs =
        new ConfigFiles(
            workspace,
            ConfigFiles.candidates(workspace),
            resolver.data(),
            program,
            loaders,
            new RunnerGlobs(workspace, resolver),
            remarks::warn);
    packages =
        configs.packages().stream()
            .filter(each -> configs.dependsOn(each, Framework.values()))
            .toList();
    Consumer<String> faults = settings.definitions().isEmpty() ? remarks::fail : remarks::warn;
    List<SuiteRun> cypress = new CypressRuns(configs, sources, faults).find();
    cypressFolders = cypress.stream().map(SuiteRun::folder).collect(Collectors.toSet());
    runs.addAll(PlaywrightRuns.find(configs));
    runs.addAll(cypress);
    List<SuiteRun> wdio = new WdioRuns(configs, launchers::add).find();
    runs.addAll(wdio);
    runs.addAll(CodeceptRuns.find(configs));
    runs.addAll(new VitestRuns(configs).find());
    runs.addAll(new CucumberRuns(configs, wdio, launchers::add).find(settings.tags().isPresent()));
    runs.addAll(new InlineRuns(workspace, sources, loaders, packages).find());
    Supplier<JsProgram> programs = () -> new JsProgram(workspace, settings, resolver);
    runs.replaceAll(new SkippingHooks(workspace, sources, programs)::applyTo);
    // A program of its own for each keeps the order in which the other runs load their files.
    stepsWithoutSigns =
        runs.stream()
            .map(SuiteRun::commonSteps)
            .filter(FileSelection::stated)
            .map(steps -> steps.only(file -> sources.exclusion(file).isEmpty()).files())
            .distinct()
            .filter(files -> !files.isEmpty() && !showSteps(files))
            .filter(files -> !programs.get().load(files).definitions().isEmpty())
            .toList();
    guesses = new GuessedRuns(sources, configs, runs);
  }

  @Override
  public boolean showsGlue(String file) {
    return sources.supplies(file);
  }

  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> files) {
    return guesses.of(folder, files);
  }

  @Override
  public boolean definesSteps(List<String> files) {
    return showSteps(files) || stepsWithoutSigns.stream().anyMatch(files::containsAll);
  }

  private boolean showSteps(List<String> files) {
    return sources.leadToSteps(files)
        || files.stream()
            .anyMatch(
                file -> Framework.inline().stream().anyMatch(each -> sources.names(file, each)));
  }

  /** A compiler's copy of a source is none, nor is a file for a runner that is not read. */
  @Override
  public List<String> possibleGlue(List<String> files) {
    return sources.thatMayRegister(files).stream()
        .filter(file -> resolver.sourceOf(file).filter(sources::isSelected).isEmpty())
        .filter(isForeign.negate())
        .toList();
  }

  @Override
  public Set<String> withImports(List<String> files) {
    return loaders.withImports(files);
  }

  @Override
  public List<String> projectFolders() {
    return packages;
  }

  /** Cypress takes no step files from a command line. */
  @Override
  public boolean needsARun(String folder, String file) {
    return cypressFolders.contains(folder)
        && (sources.names(file, Framework.CYPRESS)
            || sources.names(file, Framework.CYPRESS_LEGACY));
  }
}
