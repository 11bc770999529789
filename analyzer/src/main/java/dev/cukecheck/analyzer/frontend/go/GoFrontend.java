package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.GoSyntax;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;

/** Reads the godog suites under a root. */
public final class GoFrontend implements Frontend {
  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> selected =
        workspace.definitionCandidates().stream().filter(GoPackages::isSource).toList();
    if (selected.isEmpty()) {
      return Optional.empty();
    }
    List<String> users =
        workspace.files().stream()
            .filter(GoPackages::isSource)
            .filter(path -> workspace.textIfReadable(path).filter(Godog::isImportedBy).isPresent())
            .toList();
    return users.isEmpty()
        ? Optional.empty()
        : Optional.of(new GoExtraction(workspace, selected, users));
  }

  @Override
  public Optional<SourceSyntax> syntax() {
    return Optional.of(new GoSyntax());
  }
}
