package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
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

  private List<Stretch> stretches = List.of();
  private int effectsInStretches;

  /**
   * Registrations that are the same in every scope that surely loads the module, and the other
   * effects up to the next of them.
   */
  static final class Stretch {
    final List<Registration> plain = new ArrayList<>();
    final List<Effect> others = new ArrayList<>();
    final Set<Long> moments = new HashSet<>();
    private List<StepDefinition> definitions = List.of();

    boolean doesMoreThanLoad() {
      return !plain.isEmpty() || !others.stream().allMatch(Effect.Load.class::isInstance);
    }

    /** One list for all scopes. */
    List<StepDefinition> definitions(DefinitionFactory factory) {
      if (definitions.size() < plain.size()) {
        definitions = SharedList.of(plain.stream().map(each -> factory.of(each, null)).toList());
      }
      return definitions;
    }
  }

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

  /** The effects that do anything, in order. They are sorted anew only when there are more. */
  List<Stretch> stretches() {
    if (effectsInStretches != effects.size()) {
      effectsInStretches = effects.size();
      var all = new ArrayList<>(List.of(new Stretch()));
      for (Effect effect : effects) {
        if (effect instanceof Registration registration && isPlain(registration)) {
          if (!all.getLast().others.isEmpty()) {
            all.add(new Stretch());
          }
          all.getLast().plain.add(registration);
          all.getLast().moments.add(registration.moment());
        } else if (!(effect instanceof Effect.Deferred deferred && deferred.effects().isEmpty())) {
          all.getLast().others.add(effect);
        }
      }
      stretches = all;
    }
    return stretches;
  }

  private static boolean isPlain(Registration registration) {
    return registration.branch() == null
        && registration.tags().isKnown()
        && !registration.registrar().framework().runner().policy().isInline();
  }

  /** These modules and all that they may import, each once. */
  static Set<ModuleEffects> withImports(List<ModuleEffects> entries) {
    return reach(entries, _ -> true);
  }

  static Set<ModuleEffects> reach(List<ModuleEffects> entries, Predicate<Effect.Load> followed) {
    var reached = new LinkedHashSet<>(entries);
    var open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      for (Stretch stretch : open.pop().stretches()) {
        for (Effect effect : stretch.others) {
          if (effect instanceof Effect.Load load
              && followed.test(load)
              && reached.add(load.module())) {
            open.add(load.module());
          }
        }
      }
    }
    return reached;
  }
}
