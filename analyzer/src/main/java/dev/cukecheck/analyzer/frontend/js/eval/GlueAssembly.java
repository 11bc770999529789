package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts together what some modules and their imports register, in the order of loading. */
final class GlueAssembly {
  private final DefinitionFactory factory;
  private final Set<LoadedModule> surelyLoaded;
  private final Set<LoadedModule> visited = new HashSet<>();
  private final Map<Long, StepDefinition> definitions = new LinkedHashMap<>();
  private final Map<List<Object>, StepDefinition> inlineSteps = new HashMap<>();
  private final List<FeatureBinding> bindings = new ArrayList<>();
  private final List<LoadedModule.Stretch> shared = new ArrayList<>();
  private final List<List<StepDefinition>> parts = new ArrayList<>();
  private final Set<String> unbound = new HashSet<>();
  private final List<Gap> unreadCode = new ArrayList<>();
  private final GlueBuilder glue = new GlueBuilder();
  private final Glue result;
  private @Nullable Glue packed;

  /** The modules that do more than load others. */
  private final Set<LoadedModule> active = new HashSet<>();

  /** Whether an effect could turn out otherwise beside further modules. */
  private boolean looksBeyond;

  /** Code that a test of jest-cucumber merely loads has no registrar to add steps with. */
  private final boolean handsOutAllRegistrars;

  GlueAssembly(List<LoadedModule> entries, DefinitionFactory factory) {
    this.factory = factory;
    surelyLoaded = LoadedModule.reach(entries, load -> load.branch() == null);
    handsOutAllRegistrars =
        entries.stream()
            .allMatch(entry -> entry.frameworks.equals(Set.of(Framework.JEST_CUCUMBER)));
    entries.forEach(entry -> load(entry, null));
    bindings.forEach(each -> glue.add(each.resolve(this::inlineDefinitions)));
    bindings.forEach(each -> unbound.remove(each.path()));
    // Unread code may still be what binds a feature.
    if (bindings.isEmpty() || !unbound.isEmpty()) {
      unreadCode.forEach(this::addGap);
    }
    result = glue.build().withDefinitions(SharedList.concat(parts));
  }

  Glue glue() {
    return result;
  }

  /** The same with all definitions in one part, for the many scopes that will share them. */
  private Glue packed() {
    if (packed == null) {
      packed = result.withDefinitions(List.copyOf(result.definitions()));
    }
    return packed;
  }

  /** Whether loading them one after another gives just what each gives alone. */
  static boolean areIndependent(List<GlueAssembly> all) {
    List<GlueAssembly> bySize =
        all.stream().sorted(Comparator.comparingInt(one -> one.active.size())).toList();
    for (int i = 0; i < bySize.size(); i++) {
      for (GlueAssembly smaller : bySize.subList(0, i)) {
        if (smaller.active.stream().anyMatch(bySize.get(i).active::contains)) {
          return false;
        }
      }
    }
    return all.stream().noneMatch(one -> one.looksBeyond);
  }

  static Glue join(List<GlueAssembly> independent) {
    Glue all = Glue.concat(independent.stream().map(GlueAssembly::packed).toList());
    return new Glue(
        all.definitions(),
        all.parameterTypes(),
        all.hooks(),
        all.nestedSteps().stream().distinct().toList(),
        all.boundFeatures(),
        all.subclasses(),
        all.gaps().stream().distinct().toList());
  }

  private void load(LoadedModule module, @Nullable UndecidedBranch branch) {
    if (!visited.add(module)) {
      return;
    }
    if (module.stretches().stream().anyMatch(LoadedModule.Stretch::doesMoreThanLoad)) {
      active.add(module);
    }
    if (branch != null && !surelyLoaded.contains(module)) {
      addAll(module.effects, branch);
      return;
    }
    for (LoadedModule.Stretch stretch : module.stretches()) {
      shared.add(stretch);
      parts.add(stretch.definitions(factory));
      addAll(stretch.others, null);
    }
  }

  private void addAll(List<Effect> effects, @Nullable UndecidedBranch branch) {
    for (Effect effect : effects) {
      switch (effect) {
        case Registration registration ->
            define(registration, registration.branch() == null ? branch : registration.branch());
        case Effect.Load load ->
            load(load.module(), load.branch() == null ? branch : load.branch());
        case Effect.Type type -> {
          looksBeyond |= !type.sure() || branch != null;
          glue.add(type.type(), type.sure() && branch == null);
        }
        case Effect.Hooked(Hook hook, _) -> glue.add(hook);
        case Effect.Use use -> addNestedStep(use);
        case FeatureBinding binding -> {
          looksBeyond = true;
          bindings.add(binding);
        }
        case Effect.Unseen(Gap gap, boolean onlyLoads) -> {
          if (onlyLoads && handsOutAllRegistrars) {
            unreadCode.add(gap);
          } else {
            addGap(gap);
          }
        }
        case Effect.ReadFeature(String path) -> unbound.add(path);
        case Effect.Deferred deferred -> {
          if (deferred.unlessCalled() == null || !deferred.unlessCalled().wasCalled()) {
            addAll(deferred.effects(), branch);
          }
        }
      }
    }
  }

  private void define(Registration registration, @Nullable UndecidedBranch branch) {
    // A shared function that declares a step for several scenarios is still written only once.
    boolean inline = registration.isInline();
    looksBeyond |= inline;
    if (inline && inlineSteps.containsKey(identity(registration))) {
      return;
    }
    StepDefinition definition = factory.of(registration, branch);
    if (inline) {
      inlineSteps.put(identity(registration), definition);
    }
    definitions.put(registration.moment(), definition);
    parts.add(List.of(definition));
    if (branch != null && registration.pattern().isKnown()) {
      Span cause = branch.cause().span();
      addGap(
          Gap.unresolved(
              Span.ofLine(cause.path(), cause.line()),
              "whether the steps here are registered is decided at run time, so they are not compared with those under other conditions",
              "Register the steps unconditionally, and decide inside their handlers."));
    }
    if (!registration.tags().isKnown()) {
      addGap(
          Gap.unresolved(
              registration.span(),
              "the tags of this step are not known before the code runs",
              "Write the tags as a literal or a constant."));
    }
  }

  /** What hides nothing in an installed package is not the user's to mend. */
  private void addGap(Gap gap) {
    if (gap.hidesDefinitionsOf() != null
        || gap.hidesUses() != null
        || !RootPaths.isInstalled(gap.span().path())) {
      glue.add(gap);
    }
  }

  private void addNestedStep(Effect.Use use) {
    Text text = use.text();
    StepDefinition caller =
        use.caller() == null || text.arguments().stream().allMatch(argument -> argument < 0)
            ? null
            : definitionOf(use.caller());
    if (caller == null) {
      glue.add(new NestedStep.Written(use.span(), text.text()));
      return;
    }
    glue.add(new NestedStep.Forwarded(use.span(), text.text(), caller, text.arguments()));
    glue.addTemplate(use.span(), text.text());
  }

  /** Null for one that this scope does not load. */
  private @Nullable StepDefinition definitionOf(Registration registration) {
    StepDefinition found =
        shared.reversed().stream()
                .anyMatch(stretch -> stretch.moments.contains(registration.moment()))
            ? factory.of(registration, null)
            : definitions.get(registration.moment());
    looksBeyond |= found == null;
    return found;
  }

  private List<StepDefinition> inlineDefinitions(List<Registration> registrations) {
    return registrations.stream()
        .map(GlueAssembly::identity)
        .map(inlineSteps::get)
        .filter(Objects::nonNull)
        .toList();
  }

  private static List<Object> identity(Registration registration) {
    return List.of(registration.span(), registration.pattern());
  }
}
