package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds every run that the configurations under a root describe. */
public final class Runs {
  private Runs() {}

  public static List<Run> find(
      Workspace workspace,
      Settings settings,
      ModuleResolver resolver,
      JsProgram program,
      Sources sources,
      Consumer<String> warnings) {
    var configs =
        new ConfigFiles(
            workspace,
            ConfigFiles.candidates(workspace),
            settings,
            resolver.data(),
            program,
            warnings);
    var globs = new RunnerGlobs(workspace, resolver);
    return Stream.of(
            PlaywrightRuns.find(configs, globs),
            new CypressRuns(configs, globs, sources).find(),
            WdioRuns.find(configs, globs),
            VitestRuns.find(configs, globs),
            CucumberRuns.find(configs, globs))
        .flatMap(List::stream)
        .toList();
  }
}
