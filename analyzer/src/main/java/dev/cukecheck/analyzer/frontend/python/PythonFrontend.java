package dev.cukecheck.analyzer.frontend.python;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.python.edit.PythonSyntax;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;

/** Reads the behave and pytest-bdd suites under a root. */
public final class PythonFrontend implements Frontend {
  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> selected = pythonIn(workspace.definitionCandidates());
    if (selected.isEmpty()) {
      return Optional.empty();
    }
    var files = new PythonFiles(workspace, pythonIn(workspace.files()));
    List<String> sources =
        settings.definitions().isEmpty()
            ? selected.stream().filter(files::mayLeadToSteps).toList()
            : selected;
    return Optional.of(new PythonExtraction(files, sources, remarks));
  }

  @Override
  public Optional<SourceSyntax> syntax() {
    return Optional.of(new PythonSyntax());
  }

  private static List<String> pythonIn(List<String> paths) {
    return paths.stream().filter(path -> path.endsWith(".py")).toList();
  }
}
