package dev.cukecheck.analyzer.frontend.js.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the scripts under a root look like. Files are read when first asked about. */
public final class Sources {
  private final Workspace workspace;
  private final ImportGraph imports;
  private final List<String> registrations;
  private final RegistrarNames names;
  private final List<String> selected;
  private final Set<String> selectedSet;
  private final Map<String, Summary> summaries = new ConcurrentHashMap<>();
  private final Map<String, Boolean> namedLikeSteps = new ConcurrentHashMap<>();

  /**
   * @param worthParsing it shows some sign of steps, or could not be read and so must be reported
   */
  private record Summary(
      Optional<Unparsed> unparsed,
      boolean callsRegistrar,
      boolean worthParsing,
      Set<Framework> frameworks,
      List<String> specifiers) {}

  public Sources(Workspace workspace, Settings settings, ModuleResolver resolver) {
    this.workspace = workspace;
    imports =
        new ImportGraph(
            resolver,
            file ->
                summary(file).unparsed().isPresent()
                    ? ""
                    : workspace.textIfReadable(file).orElse(""),
            file -> summary(file).specifiers());
    registrations = settings.registrations();
    names = new RegistrarNames(registrations);
    selected = workspace.definitionCandidates().stream().filter(Scripts::isScript).toList();
    selectedSet = Set.copyOf(selected);
    WorkerPool.map(selected, this::summary);
  }

  /** The scripts that the settings select, sorted. */
  public List<String> selected() {
    return selected;
  }

  public boolean isSelected(String file) {
    return selectedSet.contains(file);
  }

  /** Whether the file imports from this framework itself. */
  public boolean names(String file, Framework framework) {
    return summary(file).frameworks().contains(framework);
  }

  /** Whether a selected script in a folder imports from this framework. */
  public boolean anyNames(Framework framework, String folder) {
    return workspace.filesUnder(folder).stream()
        .anyMatch(file -> isSelected(file) && names(file, framework));
  }

  /** Whether the file itself plainly registers steps. */
  public boolean callsRegistrar(String file) {
    return summary(file).callsRegistrar();
  }

  /** Whether the file registers steps or imports a framework, so that its importers may too. */
  public boolean supplies(String file) {
    return callsRegistrar(file) || !summary(file).frameworks().isEmpty();
  }

  /** Whether any selected script shows a sign of steps. */
  public boolean anyWorthParsing() {
    return selected.stream().anyMatch(file -> summary(file).worthParsing());
  }

  /** Those of the files that show a sign of steps, or that import a registrar from afar. */
  public List<String> thatMayRegister(List<String> files) {
    Set<String> reaching = reaching(files, this::supplies);
    return files.stream()
        .filter(file -> summary(file).worthParsing() || reaching.contains(file))
        .toList();
  }

  /** Whether loading the files shows a sign of steps, as hooks and a world alone do not. */
  public boolean leadToSteps(List<String> files) {
    Predicate<String> hasSteps = file -> callsRegistrar(file) || names(file, Framework.TSFLOW);
    return files.stream().anyMatch(hasSteps) || !reaching(files, hasSteps).isEmpty();
  }

  /** The gap that stands for a compressed, binary or minified file. */
  public Optional<Gap> exclusion(String file) {
    return summary(file)
        .unparsed()
        .map(kind -> kind.gap(file))
        .map(gap -> supplies(file) ? gap.hidingDefinitionsOf(PartialText.UNKNOWN) : gap);
  }

  /** The files, among these and their imports, from which imports lead to a goal. */
  private Set<String> reaching(Collection<String> files, Predicate<String> isGoal) {
    return imports.search(files, isGoal.or(this::importsUnreadSteps), _ -> false).leadingToGoal();
  }

  /** Whether the file imports what is named like steps and can't be read. */
  private boolean importsUnreadSteps(String file) {
    ImportGraph.Imports imported = imports.of(file);
    return Stream.concat(
            imported.packages().stream().filter(name -> !Framework.isModule(name)),
            imported.unresolved().stream())
        .anyMatch(name -> namedLikeSteps.computeIfAbsent(name, StepPackages::suggestsSteps));
  }

  private Summary summary(String file) {
    return summaries.computeIfAbsent(file, this::inspectOnce);
  }

  private Summary inspectOnce(String file) {
    try {
      List<?> content = List.of(workspace.contentKey(file), registrations);
      return workspace.parsed(Summary.class, file, content, () -> inspect(file));
    } catch (CannotCheckException _) {
      // The head of a file that is too large still tells something.
      return inspect(file);
    }
  }

  private Summary inspect(String file) {
    byte[] head;
    try {
      head = workspace.head(file, Unparsed.INSPECTED_BYTES);
    } catch (CannotCheckException _) {
      return new Summary(Optional.empty(), false, true, Set.of(), List.of());
    }
    Optional<Unparsed> unparsed = Unparsed.of(head, names);
    Optional<String> whole =
        head.length < Unparsed.INSPECTED_BYTES
            ? Optional.of(SourceText.decode(head).text())
            : workspace.textIfReadable(file);
    String text = whole.orElseGet(() -> SourceText.decode(head).text());
    // Without its NULs, UTF-16 shows its signs too.
    ScriptSigns signs = names.signsIn(unparsed.isPresent() ? text.replace("\0", "") : text);
    List<String> specifiers = signs.specifiers();
    Set<Framework> frameworks = ScriptSigns.frameworksAmong(specifiers);
    boolean calls = signs.callsRegistrar() || (!frameworks.isEmpty() && signs.renamesRegistrar());
    boolean worthParsing =
        calls
            || !frameworks.isEmpty()
            || (unparsed.isEmpty() && (whole.isEmpty() || signs.callsLikeRegistrarWithPattern()));
    return new Summary(
        unparsed,
        calls,
        worthParsing,
        Set.copyOf(frameworks),
        unparsed.isEmpty() && whole.isPresent() ? List.copyOf(specifiers) : List.of());
  }
}
