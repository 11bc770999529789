package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.source.ImportGraph;
import dev.cukecheck.analyzer.frontend.js.source.RegistrarNames;
import dev.cukecheck.analyzer.frontend.js.source.ScriptSigns;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Recognizes, without parsing, imports that lead into a large body of code with no sign of steps.
 * Such modules are evaluated only when a value of theirs is read.
 */
final class ApplicationCode {
  /** Below this, all is evaluated, since a helper may fill a list that patterns are made from. */
  private static final int MANY_FILES = 100;

  private final Workspace workspace;
  private final List<String> registrations;
  private final RegistrarNames names;
  private final ImportGraph imports;
  private final Map<String, Boolean> showsSteps = new ConcurrentHashMap<>();
  private final Map<String, Signs> signsByFile = new ConcurrentHashMap<>();
  private final Set<String> application = new HashSet<>();
  private final Set<String> leadingToSteps = new HashSet<>();

  private record Signs(boolean registers, List<String> specifiers) {}

  ApplicationCode(Workspace workspace, ModuleResolver resolver, List<String> registrations) {
    this.workspace = workspace;
    this.registrations = registrations;
    names = new RegistrarNames(registrations);
    imports =
        new ImportGraph(resolver, path -> text(path).orElse(""), path -> signs(path).specifiers());
  }

  boolean startsAt(String path) {
    ImportGraph.Search search =
        imports.search(
            List.of(path),
            file -> leadingToSteps.contains(file) || showsSteps.computeIfAbsent(file, this::scan),
            application::contains);
    leadingToSteps.addAll(search.leadingToGoal());
    boolean large =
        search.visited().size() > MANY_FILES
            || search.visited().stream().anyMatch(application::contains);
    if (!large || leadingToSteps.contains(path)) {
      return false;
    }
    application.addAll(search.visited());
    return true;
  }

  /** Whether a module, or one that it imports at any distance, shows a sign of steps. */
  boolean leadsToSteps(String path) {
    return !startsAt(path) && leadingToSteps.contains(path);
  }

  private boolean scan(String path) {
    return signs(path).registers()
        || imports.of(path).packages().stream()
            .anyMatch(name -> Framework.isModule(name) || StepPackages.isStepLibrary(name));
  }

  /** An unreadable file counts as registering, since loading it reports why it can't be read. */
  private Signs signs(String path) {
    return signsByFile.computeIfAbsent(
        path,
        _ ->
            text(path)
                .map(
                    text ->
                        workspace.parsed(
                            Signs.class,
                            path,
                            List.of(
                                Scripts.isScript(path) ? workspace.contentKey(path) : "",
                                registrations),
                            () -> signsIn(text)))
                .orElse(new Signs(true, List.of())));
  }

  private Signs signsIn(String text) {
    ScriptSigns all = names.signsIn(text);
    return new Signs(all.registers(), all.specifiers());
  }

  private Optional<String> text(String path) {
    return Scripts.isScript(path) ? workspace.textIfReadable(path) : Optional.of("");
  }
}
