package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runs that the configurations under a root describe, and what its scripts look like. */
public final class JsExtraction extends Extraction {
  private final ModuleResolver resolver;
  private final Sources sources;
  private final JsLoaders loaders;
  private final List<String> packages;
  private final GuessedRuns guesses;
  private final Set<String> cypressFolders;

  public JsExtraction(
      Workspace workspace,
      Settings settings,
      ModuleResolver resolver,
      Sources sources,
      Remarks remarks) {
    this.resolver = resolver;
    this.sources = sources;
    sourceFiles.addAll(sources.selected());
    var program = new JsProgram(workspace, settings, resolver);
    loaders = new JsLoaders(program, sources, remarks);
    var configs =
        new ConfigFiles(
            workspace,
            ConfigFiles.candidates(workspace),
            resolver.data(),
            program,
            loaders,
            remarks::warn);
    var globs = new RunnerGlobs(workspace, resolver);
    packages =
        configs.named("package\\.json").stream()
            .map(RootPaths::parent)
            .filter(this::hasRunner)
            .toList();
    List<SuiteRun> cypress =
        new CypressRuns(
                configs,
                globs,
                sources,
                settings.definitions().isEmpty() ? remarks::fail : remarks::warn)
            .find();
    cypressFolders = cypress.stream().map(SuiteRun::folder).collect(Collectors.toSet());
    Stream.of(
            PlaywrightRuns.find(configs, globs),
            cypress,
            WdioRuns.find(configs, globs, launchers::add),
            CodeceptRuns.find(configs, globs),
            VitestRuns.find(configs, globs),
            QuickPickleRuns.find(configs, globs),
            CucumberRuns.find(configs, globs, launchers::add),
            InlineRuns.find(workspace, sources, loaders, packages))
        .forEach(runs::addAll);

    guesses = new GuessedRuns(workspace, sources, configs, runs);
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
    return sources.leadToSteps(files)
        || files.stream()
            .anyMatch(
                file -> Framework.inline().stream().anyMatch(each -> sources.names(file, each)));
  }

  /** A compiler's copy of a source is none. */
  @Override
  public List<String> possibleGlue(List<String> files) {
    return sources.thatMayRegister(files).stream()
        .filter(file -> resolver.sourceOf(file).filter(sources::isSelected).isEmpty())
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

  private boolean hasRunner(String folder) {
    return Arrays.stream(Framework.values())
        .flatMap(framework -> framework.modules().stream())
        .anyMatch(module -> resolver.data().dependency(folder, module).isPresent());
  }
}
