package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes handlers of methods, each once. */
public final class CSharpHandlers {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("null", "completedtask"),
          Set.of("writeline", "write", "log", "fail"),
          Set.of("ignore", "inconclusive"));

  private final Map<Located, Optional<Handler>> handlers = new HashMap<>();
  private final Set<String> assertionClasses =
      new HashSet<>(Set.of("Assert", "ClassicAssert", "StringAssert", "CollectionAssert"));

  /** Trusts the usual assertion libraries, and the classes that the user adds. */
  public CSharpHandlers(List<String> assertionModules) {
    assertionModules.forEach(
        name -> assertionClasses.add(name.substring(name.lastIndexOf('.') + 1)));
  }

  Optional<Handler> of(Located method) {
    return handlers.computeIfAbsent(method, this::lower);
  }

  private Optional<Handler> lower(Located method) {
    SyntaxNode node = method.node();
    return Optional.of(node)
        .filter(method.file()::isWhole)
        .map(new Lowering(method, assertionClasses)::function)
        .map(code -> new Handler(node.span(), node.text(), code, STUB_WORDS));
  }
}
