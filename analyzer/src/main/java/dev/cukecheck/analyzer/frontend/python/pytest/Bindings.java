package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.python.eval.Modules;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The scenarios that a test module runs. */
public final class Bindings implements Runner.ScenarioBinding {
  /**
   * What {@code scenario} or {@code scenarios} leaves in a module.
   *
   * @param path of a feature or a folder, as the code sees it
   * @param title unknown for all scenarios
   */
  record Binding(Span span, String path, PartialText title) implements Value {}

  private final Map<String, Set<PartialText>> titles = new TreeMap<>();
  private final List<FileSelection.Missing> missing = new ArrayList<>();
  private final List<Span> places = new ArrayList<>();

  Bindings() {}

  /** Adds a binding, and a gap if its title is nowhere in its feature. */
  void add(Binding binding, Workspace workspace, Modules modules, GlueBuilder glue) {
    places.add(binding.span());
    PartialText written = Texts.partial(binding.path());
    FileSelection found =
        written.isKnown()
            ? modules
                .inRoot(binding.path())
                .map(path -> FileSelection.at(workspace, path, "feature", binding.span()))
                .orElseGet(
                    () -> unreached(binding, "`" + written.display() + "` lies outside the root"))
            : endingIn(written.fragments().getLast(), binding, workspace);
    found
        .files()
        .forEach(
            feature -> titles.computeIfAbsent(feature, _ -> new HashSet<>()).add(binding.title()));
    missing.addAll(found.missing());
    String title = binding.title().display();
    for (String feature : binding.title().isKnown() ? found.files() : List.<String>of()) {
      if (!workspace.textIfReadable(feature).orElse(title).contains(title)) {
        String cause =
            feature + " has no scenario `" + title + "`, so pytest can't collect this module";
        glue.mayCall(binding.span(), cause, "Correct the title.");
        return;
      }
    }
  }

  /** Where the module first binds a scenario, if it does. */
  public Optional<Span> origin() {
    return places.stream().findFirst();
  }

  public FileSelection features() {
    return FileSelection.stated(List.copyOf(titles.keySet()), missing);
  }

  /** pytest-bdd keeps a feature's scenarios by title, so a later one replaces an earlier one. */
  @Override
  public List<Feature.Scenario> boundIn(Feature feature) {
    Set<PartialText> bound = titles.getOrDefault(feature.path(), Set.of());
    var lastLines = new HashMap<String, Integer>();
    feature.scenarios().forEach(scenario -> lastLines.put(scenario.title(), scenario.line()));
    return feature.scenarios().stream()
        .filter(scenario -> lastLines.getOrDefault(scenario.title(), 0) == scenario.line())
        .filter(scenario -> bound.stream().anyMatch(title -> title.couldBe(scenario.title())))
        .toList();
  }

  /** A computed folder does not matter where only one feature has the name. */
  private static FileSelection endingIn(String end, Binding binding, Workspace workspace) {
    String tail = "/" + end.replaceFirst("^[./]++", "");
    List<String> fitting =
        workspace.featureCandidates().stream()
            .filter(feature -> ("/" + feature).endsWith(tail))
            .toList();
    return fitting.size() == 1
        ? FileSelection.stated(fitting, List.of())
        : unreached(binding, "the path of the features that this binds is computed");
  }

  private static FileSelection unreached(Binding binding, String reason) {
    return FileSelection.unreached(
        binding.span(),
        reason,
        "Write the path out, or select the files with `definitions` and `features`.");
  }
}
