package dev.cukecheck.analyzer.frontend.js;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.runner.JsExtraction;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Optional;

/** Reads JavaScript and TypeScript step definitions, and the configurations of their runners. */
public final class JsFrontend implements Frontend {
  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    var resolver = new ModuleResolver(workspace, Framework::isModule);
    var sources = new Sources(workspace, settings, resolver);
    boolean chosen = !settings.definitions().isEmpty();
    if (chosen && sources.selected().isEmpty()) {
      return Optional.empty();
    }
    var extraction = new JsExtraction(workspace, settings, resolver, sources, remarks);
    return chosen || !extraction.runs().isEmpty() || sources.anyWorthParsing()
        ? Optional.of(extraction)
        : Optional.empty();
  }
}
