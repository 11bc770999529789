package dev.cukecheck.analyzer.frontend.js;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.frontend.js.runner.Runs;
import dev.cukecheck.analyzer.frontend.js.scope.ScopePlanner;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Reads JavaScript and TypeScript step definitions, in the scopes that their runners give them. */
public final class JsFrontend implements Frontend {

  @Override
  public Extraction extract(Workspace workspace, Settings settings) {
    var resolver = new ModuleResolver(workspace, Framework::isModule);
    var sources = new Sources(workspace, settings, resolver);
    boolean chosen = !settings.definitions().isEmpty();
    if (chosen && sources.selected().isEmpty()) {
      return Extraction.NONE;
    }
    var program = new JsProgram(workspace, settings, resolver);
    var warnings = new LinkedHashSet<String>();
    List<Run> runs = Runs.find(workspace, settings, resolver, program, sources, warnings::add);
    if (!chosen && runs.isEmpty() && !sources.anyWorthParsing()) {
      return Extraction.NONE;
    }
    var scopes =
        new ArrayList<>(
            new ScopePlanner(workspace, settings, resolver, program, sources, warnings::add)
                .plan(runs));
    if (!chosen && scopes.isEmpty() && !sources.anyNamesFramework()) {
      return new Extraction(List.of(), List.of(), List.of(), program.errors());
    }
    List<Gap> exclusions =
        sources.selected().stream().flatMap(file -> sources.exclusion(file).stream()).toList();
    if (!exclusions.isEmpty()) {
      scopes.add(
          new Scope(
              "files that were not read",
              Framework.CUCUMBER_JS.runner(),
              Glue.ofGaps(exclusions),
              List.of(),
              Run.DEFAULT_LANGUAGE));
    }
    return new Extraction(scopes, sources.selected(), List.copyOf(warnings), program.errors());
  }
}
