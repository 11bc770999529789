package dev.cukecheck.analyzer.frontend.js.glue;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What loading one module does. */
public final class ModuleEffects {
  private final String path;
  private final List<Effect> effects = new ArrayList<>();
  private final Set<Framework> frameworks = EnumSet.noneOf(Framework.class);

  public ModuleEffects(String path) {
    this.path = path;
  }

  public String path() {
    return path;
  }

  /** The frameworks that the module imports. */
  public Set<Framework> frameworks() {
    return Collections.unmodifiableSet(frameworks);
  }

  public void imports(Framework framework) {
    frameworks.add(framework);
  }

  public void add(Gap gap) {
    effects.add(new Effect.Unseen(gap));
  }

  List<Effect> effects() {
    return effects;
  }

  /** These modules and all that they may import, each once. */
  public static Set<ModuleEffects> withImports(List<ModuleEffects> entries) {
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
