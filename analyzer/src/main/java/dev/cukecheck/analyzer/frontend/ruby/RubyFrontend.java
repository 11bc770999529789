package dev.cukecheck.analyzer.frontend.ruby;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;

/** Reads the Cucumber-Ruby suites under a root. */
public final class RubyFrontend implements Frontend {
  @Override
  public Extraction extract(Workspace workspace, Settings settings) {
    List<String> selected =
        workspace.definitionCandidates().stream().filter(path -> path.endsWith(".rb")).toList();
    return selected.isEmpty()
        ? Extraction.NONE
        : new RubyScopes(workspace, settings, selected).extract();
  }
}
