package dev.cukecheck.analyzer.frontend.js.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Which script imports which, as their unparsed texts show it. Safe on any thread. */
public final class ImportGraph {
  private final InstalledSteps resolver;
  private final Function<String, List<String>> specifiers;
  private final Map<String, Imports> imports = new ConcurrentHashMap<>();

  /**
   * What one script imports: other scripts, installed packages, and specifiers that lead nowhere.
   */
  public record Imports(List<String> scripts, List<String> packages, List<String> unresolved) {}

  /** The files that a search came to, and those of them from which imports lead to a goal. */
  public record Search(Set<String> visited, Set<String> leadingToGoal) {}

  public ImportGraph(ModuleResolver resolver, Function<String, String> texts) {
    this(resolver, texts, texts.andThen(ImportGraph::specifiers));
  }

  /** For a caller who already knows the specifiers in each file. */
  public ImportGraph(
      ModuleResolver resolver,
      Function<String, String> texts,
      Function<String, List<String>> specifiers) {
    this.resolver = new InstalledSteps(resolver, texts);
    this.specifiers = specifiers;
  }

  /** The strings that stand where an import names its module. */
  public static List<String> specifiers(String text) {
    return RegistrarNames.STANDARD.signsIn(text).specifiers();
  }

  public Imports of(String file) {
    return imports.computeIfAbsent(file, this::scan);
  }

  /** Follows imports from some files, on all cores, but past no goal and into no file to skip. */
  public Search search(
      Collection<String> files, Predicate<String> isGoal, Predicate<String> isSkipped) {
    var importers = new HashMap<String, List<String>>();
    var leading = new HashSet<String>();
    var visited = new HashSet<>(files);
    for (List<String> next = List.copyOf(files); !next.isEmpty(); ) {
      List<String> wave = next.stream().filter(isSkipped.negate()).toList();
      List<Optional<Imports>> onward =
          WorkerPool.map(
              wave, file -> isGoal.test(file) ? Optional.empty() : Optional.of(of(file)));
      next = new ArrayList<>();
      for (int i = 0; i < wave.size(); i++) {
        if (onward.get(i).isEmpty()) {
          leading.add(wave.get(i));
        }
        for (String imported : onward.get(i).map(Imports::scripts).orElse(List.of())) {
          importers.computeIfAbsent(imported, _ -> new ArrayList<>()).add(wave.get(i));
          if (visited.add(imported)) {
            next.add(imported);
          }
        }
      }
    }
    return new Search(
        visited, Reachable.from(leading, file -> importers.getOrDefault(file, List.of()).stream()));
  }

  private Imports scan(String file) {
    var found = new Imports(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (String specifier : specifiers.apply(file)) {
      switch (resolver.resolve(specifier, file)) {
        case Resolution.File(String path) when Scripts.isScript(path) -> found.scripts.add(path);
        case Resolution.File _ -> {}
        case Resolution.External(String name) -> found.packages.add(name);
        case Resolution.Unresolved _ -> found.unresolved.add(specifier);
      }
    }
    return found;
  }
}
