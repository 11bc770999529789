package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;

/** What becomes of step files that lie beside a known suite, which does not load them. */
record UnloadedFiles(
    Loader loader, Sources sources, boolean definitionsAreChosen, Consumer<String> warnings) {

  /** They may serve another suite, unless the user chose them. */
  List<Scope> scopes(List<String> files, List<Scope> around) {
    if (definitionsAreChosen) {
      return idle(files, around);
    }
    List<String> stepFiles = files.stream().filter(sources::callsRegistrar).toList();
    if (!stepFiles.isEmpty()) {
      warnings.accept(
          "no runner's configuration loads "
              + Words.count(stepFiles.size(), "step file")
              + ", such as "
              + stepFiles.getFirst()
              + "; they were left out, and --definitions can select them");
    }
    return List.of();
  }

  /** Each file by itself, since nothing loads two of them together. */
  List<Scope> idle(List<String> files, List<Scope> around) {
    var names = new HashSet<PartialText>();
    List<ParameterType> types =
        around.stream()
            .flatMap(scope -> scope.glue().parameterTypes().stream())
            .filter(type -> names.add(type.name()))
            .toList();
    Scope first = around.getFirst();
    var scopes = new ArrayList<Scope>();
    for (String file : files) {
      Glue glue = loader.loadIdle(file, types);
      if (!glue.definitions().isEmpty()
          || glue.gaps().stream().anyMatch(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR)) {
        String name = file + ", which no feature loads";
        scopes.add(new Scope(name, first.runner(), glue, List.of(), first.language()));
      }
    }
    return scopes;
  }
}
