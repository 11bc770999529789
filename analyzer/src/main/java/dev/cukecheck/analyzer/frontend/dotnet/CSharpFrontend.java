package dev.cukecheck.analyzer.frontend.dotnet;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProjects;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpSyntax;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/** Reads the bindings and test projects of Reqnroll and SpecFlow. */
public final class CSharpFrontend implements Frontend {

  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> paths = workspace.files().stream().filter(DotNetProjects::isSource).toList();
    List<SourceSigns> found = WorkerPool.map(paths, path -> SourceSigns.of(workspace, path));
    if (found.stream().noneMatch(SourceSigns::showsGlue)
        && workspace.files().stream()
            .noneMatch(path -> Strings.CI.endsWithAny(path, "reqnroll.json", "specflow.json"))) {
      return Optional.empty();
    }
    var signs = new HashMap<String, SourceSigns>();
    for (int i = 0; i < paths.size(); i++) {
      signs.put(paths.get(i), found.get(i));
    }
    return Optional.of(
        new DotNetExtraction(
            workspace, settings, new Bindings(workspace, settings, signs, remarks)));
  }

  @Override
  public Optional<SourceSyntax> syntax() {
    return Optional.of(new CSharpSyntax());
  }
}
