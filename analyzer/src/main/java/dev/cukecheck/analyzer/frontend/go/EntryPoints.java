package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages.Declaration;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Goes back from the code that starts a suite, through its callers, to the tests and commands. */
final class EntryPoints {
  private static final Pattern CALLED_BY_GO =
      Pattern.compile("main|init|_|(?:Test|Example|Benchmark).*");
  private static final int MAX_FUNCTIONS = 2_000;

  /** The functions on the way from an entry point to a suite. */
  final Set<SyntaxNode> onTheWay = new HashSet<>();

  /** What nothing else calls, by folder and in the order of {@code go test}. */
  final Map<String, List<Declaration>> byFolder = new TreeMap<>();

  private final GoPackages packages;
  private final List<String> sources;

  EntryPoints(GoPackages packages, List<String> users, List<String> sources) {
    this.packages = packages;
    this.sources = sources;
    var pending = new ArrayDeque<Declaration>();
    users.stream()
        .filter(path -> Godog.LAUNCHES.matcher(packages.text(path)).find())
        .flatMap(packages::membersOf)
        .filter(member -> Godog.LAUNCHES.matcher(member.node().text()).find())
        .forEach(pending::add);
    while (!pending.isEmpty()) {
      Declaration next = pending.remove();
      if (onTheWay.add(next.node())) {
        List<Declaration> callers = onTheWay.size() > MAX_FUNCTIONS ? List.of() : callersOf(next);
        pending.addAll(callers);
        if (callers.isEmpty()) {
          byFolder.computeIfAbsent(next.file().folder(), _ -> new ArrayList<>()).add(next);
        }
      }
    }
    var order =
        Comparator.comparing((Declaration one) -> one.file().path())
            .thenComparingInt(one -> one.node().start());
    byFolder.values().forEach(entries -> entries.sort(order));
  }

  private List<Declaration> callersOf(Declaration callee) {
    String name = callee.node().textOf("name");
    GoFile home = callee.file();
    if (!callee.node().is("method_declaration")
        && CALLED_BY_GO.matcher(name).matches()
        && (home.isTest() || !Character.isUpperCase(name.charAt(0)))) {
      return List.of();
    }
    boolean exported = !home.isTest() && name.matches("\\p{Lu}.*");
    String importEnding = home.folder().substring(home.folder().lastIndexOf('/') + 1) + '"';
    Predicate<SyntaxNode> usesName =
        node ->
            node.type().endsWith("identifier")
                && !"name".equals(node.fieldName())
                && node.text().equals(name);
    return (exported ? sources : packages.filesIn(home.folder()))
        .stream()
            .filter(path -> packages.text(path).contains(name))
            .filter(
                path ->
                    packages.filesIn(home.folder()).contains(path)
                        || (packages.text(path).contains(importEnding) && imports(path, home)))
            .flatMap(packages::membersOf)
            .filter(member -> !member.equals(callee) && member.node().anyMatch(usesName))
            .toList();
  }

  private boolean imports(String path, GoFile home) {
    return packages.file(path).stream()
        .flatMap(packages::importedBy)
        .anyMatch(home.folder()::equals);
  }
}
