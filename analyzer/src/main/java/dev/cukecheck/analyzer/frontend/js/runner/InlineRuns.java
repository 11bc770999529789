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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests that load their features themselves: one run for each runner and package. */
record InlineRuns(Workspace workspace, Sources sources, JsLoaders loaders, List<String> packages) {
  List<SuiteRun> find() {
    var runs = new ArrayList<SuiteRun>();
    for (Framework framework : Framework.inline()) {
      sources.selected().stream()
          .filter(file -> sources.names(file, framework))
          .collect(Collectors.groupingBy(this::packageOf, TreeMap::new, Collectors.toList()))
          .forEach((folder, files) -> runs.add(run(framework, folder, files)));
    }
    runs.removeIf(run -> run.features().files().isEmpty());
    return runs;
  }

  private String packageOf(String file) {
    return RootPaths.nearest(file, packages::contains).orElse("");
  }

  private SuiteRun run(Framework framework, String folder, List<String> files) {
    List<String> texts =
        files.stream()
            .filter(file -> workspace.whyUnreadable(file).isEmpty())
            .map(workspace::text)
            .toList();
    Stream<String> quoted =
        workspace.filesUnder(folder).stream()
            .filter(Workspace::isNamedLikeFeature)
            .filter(path -> texts.stream().anyMatch(text -> quotes(text, RootPaths.name(path))));
    GlueLoader loader = loaders.of(framework);
    Stream<String> bound =
        loader.load(files).glue().boundFeatures().stream().map(BoundFeature::path);
    // No command line can hand a test another feature, so its project is only itself.
    return SuiteRun.of(
        "the "
            + framework.runner().name()
            + " tests in "
            + (folder.isEmpty() ? "the root" : folder),
        Span.ofLine(files.getFirst(), 1),
        files.getFirst(),
        loader,
        FileSelection.assumed(Stream.concat(bound, quoted).distinct().toList()),
        FileSelection.stated(files, List.of()));
  }

  private static boolean quotes(String text, String name) {
    return "/'\"`".chars().anyMatch(before -> text.contains((char) before + name));
  }
}
