package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The tests that load their features themselves: one run for each runner and package. */
final class InlineRuns {
  private InlineRuns() {}

  static List<SuiteRun> find(
      Workspace workspace, Sources sources, JsLoaders loaders, List<String> packages) {
    return Framework.inline().stream()
        .flatMap(framework -> find(framework, workspace, sources, loaders, packages).stream())
        .toList();
  }

  private static List<SuiteRun> find(
      Framework framework,
      Workspace workspace,
      Sources sources,
      JsLoaders loaders,
      List<String> packages) {
    var byPackage = new TreeMap<String, List<String>>();
    for (String file : sources.selected()) {
      if (sources.names(file, framework)) {
        String folder =
            RootPaths.upFrom(file).stream().filter(packages::contains).findFirst().orElse("");
        byPackage.computeIfAbsent(folder, _ -> new ArrayList<>()).add(file);
      }
    }
    GlueLoader loader = loaders.of(framework);
    var runs = new ArrayList<SuiteRun>();
    byPackage.forEach(
        (folder, files) -> {
          List<String> texts =
              files.stream()
                  .filter(file -> workspace.whyUnreadable(file).isEmpty())
                  .map(workspace::text)
                  .toList();
          Stream<String> quoted =
              workspace.filesUnder(folder).stream()
                  .filter(Workspace::isNamedLikeFeature)
                  .filter(
                      feature ->
                          texts.stream().anyMatch(text -> quotes(text, RootPaths.name(feature))));
          Stream<String> bound =
              loader.load(files).glue().boundFeatures().stream().map(BoundFeature::path);
          // No command line can hand a test another feature, so its project is only itself.
          runs.add(
              SuiteRun.of(
                  "the "
                      + framework.runner().name()
                      + " tests in "
                      + (folder.isEmpty() ? "the root" : folder),
                  Span.ofLine(files.getFirst(), 1),
                  files.getFirst(),
                  loader,
                  FileSelection.assumed(Stream.concat(bound, quoted).distinct().toList()),
                  FileSelection.stated(files, List.of())));
        });
    runs.removeIf(run -> run.features().files().isEmpty());
    return runs;
  }

  private static boolean quotes(String text, String name) {
    return "/'\"`".chars().anyMatch(before -> text.contains((char) before + name));
  }
}
