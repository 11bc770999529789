package dev.cukecheck.analyzer.frontend.dotnet;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.dotnet.glue.BindingClass;
import dev.cukecheck.analyzer.frontend.dotnet.glue.BindingReader;
import dev.cukecheck.analyzer.frontend.dotnet.glue.CSharpHandlers;
import dev.cukecheck.analyzer.frontend.dotnet.glue.Dialect;
import dev.cukecheck.analyzer.frontend.dotnet.glue.StepCalls;
import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProject;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpFile;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpSources;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The binding classes of the projects under a root, and what could not be read of them. */
final class Bindings {
  private static final Pattern ATTRIBUTE =
      Pattern.compile(SourceSigns.BINDING + "|" + SourceSigns.STEP);

  private final Workspace workspace;
  private final Map<String, SourceSigns> signs = new ConcurrentHashMap<>();
  private final Remarks remarks;
  private final CSharpSources sources;
  private final CSharpHandlers handlers;
  private final Map<DotNetProject, List<BindingClass>> classes = new HashMap<>();

  Bindings(Workspace workspace, Settings settings, Remarks remarks) {
    this.workspace = workspace;
    this.remarks = remarks;
    sources = new CSharpSources(workspace);
    handlers = new CSharpHandlers(settings.assertionModules());
  }

  SourceSigns signsOf(String file) {
    return signs.computeIfAbsent(file, _ -> SourceSigns.of(workspace, file));
  }

  /** The files from which a runner that loads these projects takes bindings. */
  List<String> filesOf(List<DotNetProject> projects) {
    return projects.stream()
        .flatMap(
            project ->
                Stream.concat(
                    project.sources().stream().filter(file -> signsOf(file).showsGlue()),
                    classesOf(project).stream().flatMap(BindingClass::files)))
        .distinct()
        .toList();
  }

  /**
   * Loads the classes of the projects that are declared in a wanted file, and gives their runner.
   */
  Runner load(
      List<DotNetProject> projects,
      Predicate<String> wanted,
      Dialect dialect,
      String language,
      GlueBuilder glue) {
    List<BindingClass> loaded =
        projects.stream()
            .flatMap(project -> classesOf(project).stream())
            .filter(binding -> binding.files().anyMatch(wanted))
            .toList();
    Runner runner = new BindingReader(dialect, language, handlers, glue).read(loaded);
    var reached = new LinkedHashSet<CSharpType>();
    loaded.forEach(binding -> reached.addAll(binding.type().lineage()));
    for (DotNetProject project : projects) {
      for (CSharpType type : sources.typesOf(project)) {
        Span span = type.declarations().getFirst().node().span();
        if (wanted.test(span.path())
            && reached.add(type)
            && BindingClass.hasOwnSteps(type)
            && !type.has("abstract")) {
          remarks.warn(
              span.place()
                  + ": `"
                  + type.name()
                  + "` has steps and no [Binding], so the runner does not load them");
        }
      }
    }
    reached.forEach(type -> StepCalls.read(type, glue));
    Stream.concat(
            projects.stream().flatMap(project -> project.sources().stream()).filter(wanted),
            loaded.stream().flatMap(BindingClass::files))
        .distinct()
        .forEach(file -> addGapsOf(file, glue));
    return runner;
  }

  private void addGapsOf(String path, GlueBuilder glue) {
    String unreadable = signsOf(path).unreadable();
    if (!unreadable.isEmpty()) {
      remarks.fail(unreadable);
      glue.mayDefineOrCall(
          Span.ofLine(path, 1),
          "this file could not be read",
          "Save it as UTF-8, within the size limit.");
    }
    CSharpFile file = sources.file(path).orElse(null);
    if (file == null) {
      return;
    }
    if (signsOf(path).hasSteps() && file.source().text().contains("\uFFFD")) {
      remarks.warn(path + " is not valid UTF-8, so some of its patterns may be known only in part");
    }
    if (!file.source().errors().isEmpty() && !file.unread(ATTRIBUTE, "attribute").isEmpty()) {
      glue.mayDefineOrCall(
          Gap.Kind.SYNTAX_ERROR,
          file.source().errors().getFirst().span(),
          file.source().causeOfErrors("a syntax error hides some of this file's bindings"),
          "Correct the syntax.");
    }
  }

  private List<BindingClass> classesOf(DotNetProject project) {
    return classes.computeIfAbsent(
        project,
        _ ->
            sources.typesOf(project).stream()
                .flatMap(type -> BindingClass.of(type).stream())
                .toList());
  }
}
