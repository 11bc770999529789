package dev.cukecheck.analyzer.frontend.ruby;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.ruby.source.RubySyntax;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;

/** Reads the Cucumber-Ruby suites under a root. */
public final class RubyFrontend implements Frontend {
  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> selected =
        workspace.definitionCandidates().stream().filter(path -> path.endsWith(".rb")).toList();
    return selected.isEmpty()
        ? Optional.empty()
        : Optional.of(new RubyExtraction(workspace, settings, selected, remarks));
  }

  @Override
  public Optional<SourceSyntax> syntax() {
    return Optional.of(new RubySyntax());
  }
}
