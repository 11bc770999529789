package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.source.PublishedFiles;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.SharedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The JavaScript and TypeScript under a root, as far as loading it can be followed without running
 * it. Each module is evaluated once, so asking for many overlapping sets of files is cheap. Not
 * safe for several threads.
 */
public final class JsProgram {

  private final ScriptCache scripts;
  private final Interpreter interpreter;
  private final DeferredEvaluator deferred;
  private final DefinitionFactory definitions;
  private final Set<String> errors = new TreeSet<>();
  private final Set<String> entered = new HashSet<>();

  /** For the files that many scopes load together. Loading a further file can outdate them. */
  private final Map<SharedList.Part<String>, GlueAssembly> assemblies = new HashMap<>();

  private final Map<SharedList.Part<String>, Optional<ExpressionSyntax>> earlyExpressions =
      new HashMap<>();

  public JsProgram(Workspace workspace, Settings settings, ModuleResolver resolver) {

    scripts = new ScriptCache(workspace, resolver, settings.registrations());
    Set<String> chosen =
        settings.definitions().isEmpty() ? Set.of() : Set.copyOf(workspace.definitionCandidates());
    interpreter =
        new Interpreter(workspace, scripts, resolver, settings.registrations(), chosen, null);
    deferred = new DeferredEvaluator(interpreter);
    definitions =
        new DefinitionFactory(
            settings.assertionModules(),
            interpreter.reassignments,
            new PublishedFiles(workspace, resolver));
  }

  /**
   * What these files and their imports register. A function counts as never called only if no file
   * loaded so far calls it, so load all files once before asking for parts.
   */
  public Glue load(List<String> entryFiles) {
    int before = entered.size();
    List<GlueAssembly> parts = SharedList.byPart(entryFiles, assemblies, this::assemble);
    if (parts.size() == 1) {
      return parts.getFirst().glue();
    }
    return entered.size() == before && GlueAssembly.areIndependent(parts)
        ? GlueAssembly.join(parts)
        : assemble(entryFiles).glue();
  }

  private GlueAssembly assemble(List<String> entryFiles) {
    return new GlueAssembly(evaluate(entryFiles), definitions);
  }

  /** The frameworks that these files import, directly or not. */
  public Set<Framework> frameworksUsedBy(List<String> entryFiles) {
    return withImports(entryFiles)
        .flatMap(module -> module.frameworks.stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The expressions of the early Cucumber.js that these files import, if they do. */
  public Optional<ExpressionSyntax> earlyExpressionsOf(List<String> entryFiles) {
    return SharedList.byPart(entryFiles, earlyExpressions, this::firstEarlyExpressions).stream()
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<ExpressionSyntax> firstEarlyExpressions(List<String> entryFiles) {
    return withImports(entryFiles).flatMap(module -> module.earlyExpressions.stream()).findFirst();
  }

  /** These files and all that they import. */
  public Set<String> filesLoadedBy(List<String> entryFiles) {
    return withImports(entryFiles)
        .map(module -> module.path)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** The tag expressions of the hooks in a file that are sure to skip their scenarios. */
  public List<String> tagsSkippedBy(String file) {
    var tags = new ArrayList<String>();
    for (Effect effect : evaluate(List.of(file)).getFirst().effects) {
      if (effect instanceof Effect.Hooked(Hook hook, boolean skips)
          && skips
          && hook.tagExpression().isKnown()) {
        tags.add(hook.tagExpression().display());
      }
    }
    return tags;
  }

  /** Why some of the entry files could not be read. */
  public List<String> errors() {
    return List.copyOf(errors);
  }

  /** Evaluates a runner's configuration module, apart from all other code. */
  public ConfigModule configuration(String path) {
    return new ConfigModuleReader().read(interpreter, path);
  }

  private Stream<LoadedModule> withImports(List<String> entryFiles) {
    return LoadedModule.reach(evaluate(entryFiles), _ -> true).stream();
  }

  private List<LoadedModule> evaluate(List<String> entryFiles) {
    if (entered.addAll(entryFiles)) {
      assemblies.clear();
    }
    scripts.prepare(entryFiles);
    List<LoadedModule> modules = entryFiles.stream().map(interpreter.modules::load).toList();
    modules.forEach(interpreter.modules::runSupportFunction);
    deferred.run();
    entryFiles.forEach(path -> scripts.files.failure(path).ifPresent(errors::add));
    return modules;
  }
}
