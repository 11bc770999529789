package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What loading one module does. */
final class ModuleEffects {
  private final String path;
  private final List<Effect> effects = new ArrayList<>();
  private final Set<Framework> frameworks = EnumSet.noneOf(Framework.class);
  private Optional<ExpressionSyntax> expressions = Optional.empty();

  ModuleEffects(String path) {
    this.path = path;
  }

  String path() {
    return path;
  }

  /** The frameworks that the module imports. */
  Set<Framework> frameworks() {
    return Collections.unmodifiableSet(frameworks);
  }

  void imports(Framework framework) {
    frameworks.add(framework);
  }

  void imports(ExpressionSyntax early) {
    expressions = Optional.of(early);
  }

  /** The expressions of an early runner that the module imports. */
  Optional<ExpressionSyntax> expressions() {
    return expressions;
  }

  void add(Gap gap) {
    effects.add(new Effect.Unseen(gap));
  }

  List<Effect> effects() {
    return effects;
  }

  /** These modules and all that they may import, each once. */
  static Set<ModuleEffects> withImports(List<ModuleEffects> entries) {
    return reach(entries, _ -> true);
  }

  static Set<ModuleEffects> reach(List<ModuleEffects> entries, Predicate<Effect.Load> followed) {
    var reached = new LinkedHashSet<>(entries);
    var open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      for (Effect effect : open.pop().effects) {
        if (effect instanceof Effect.Load load
            && followed.test(load)
            && reached.add(load.module())) {
          open.add(load.module());
        }
      }
    }
    return reached;
  }
}
