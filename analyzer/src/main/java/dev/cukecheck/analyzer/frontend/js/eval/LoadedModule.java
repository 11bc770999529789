package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A file that is loaded or loading, and what loading it does. */
final class LoadedModule {
  final String path;

  /** What its code knows as {@code module}. */
  final JsObject object;

  final List<Effect> effects = new ArrayList<>();

  /** The frameworks that it imports. */
  final Set<Framework> frameworks = EnumSet.noneOf(Framework.class);

  /** The expressions of an early runner that it imports. */
  Optional<ExpressionSyntax> earlyExpressions = Optional.empty();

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

  LoadedModule(String path, Flow flow) {
    this.path = path;
    object = new JsObject(flow);
  }

  /** What importing the module gives now. */
  Value exports() {
    return object.get("exports");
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

  private static boolean isPlain(Registration step) {
    return step.branch() == null && step.tags().isKnown() && !step.isInline();
  }

  /** These modules and those that some of their imports lead to, each once. */
  static Set<LoadedModule> reach(List<LoadedModule> entries, Predicate<Effect.Load> followed) {
    return Reachable.from(
        entries, module -> module.loads().filter(followed).map(Effect.Load::module));
  }

  private Stream<Effect.Load> loads() {
    return stretches().stream()
        .flatMap(stretch -> stretch.others.stream())
        .filter(Effect.Load.class::isInstance)
        .map(Effect.Load.class::cast);
  }
}
