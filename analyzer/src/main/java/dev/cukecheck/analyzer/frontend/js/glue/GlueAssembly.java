package dev.cukecheck.analyzer.frontend.js.glue;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.value.Doubt;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts together what some modules and their imports register, in the order of loading. */
public final class GlueAssembly {
  private final Definitions factory;
  private final Set<Ledger> surelyLoaded;
  private final Set<Ledger> visited = new HashSet<>();
  private final Map<Long, StepDefinition> definitions = new LinkedHashMap<>();
  private final Set<List<Object>> inlineSteps = new HashSet<>();
  private final List<ParameterType> sureTypes = new ArrayList<>();
  private final List<ParameterType> possibleTypes = new ArrayList<>();
  private final List<Hook> hooks = new ArrayList<>();
  private final Set<NestedStep> nestedSteps = new LinkedHashSet<>();
  private final Set<Gap> gaps = new LinkedHashSet<>();

  private GlueAssembly(List<Ledger> entries, Definitions factory) {
    this.factory = factory;
    surelyLoaded = Ledger.reach(entries, load -> load.doubt() == null);
  }

  public static Glue of(List<Ledger> entries, Definitions factory) {
    var assembly = new GlueAssembly(entries, factory);
    entries.forEach(entry -> assembly.load(entry, null));
    return new Glue(
        List.copyOf(assembly.definitions.values()),
        ParameterType.inForce(assembly.sureTypes, assembly.possibleTypes),
        assembly.hooks,
        List.copyOf(assembly.nestedSteps),
        List.copyOf(assembly.gaps));
  }

  private void load(Ledger module, @Nullable Doubt doubt) {
    if (visited.add(module)) {
      addAll(module.effects(), surelyLoaded.contains(module) ? null : doubt);
    }
  }

  private void addAll(List<Effect> effects, @Nullable Doubt doubt) {
    for (Effect effect : effects) {
      switch (effect) {
        case Registration registration ->
            define(registration, registration.doubt() == null ? doubt : registration.doubt());
        case Effect.Load load -> load(load.module(), load.doubt() == null ? doubt : load.doubt());
        case Effect.Type type ->
            (type.sure() && doubt == null ? sureTypes : possibleTypes).add(type.type());
        case Effect.Hooked(Hook hook) -> hooks.add(hook);
        case Effect.Use use -> nestedSteps.add(nestedStep(use));
        case Effect.Unseen(Gap gap) -> gaps.add(gap);
        case Effect.Explored explored -> {
          if (explored.unlessCalled() == null || !explored.unlessCalled().wasCalled()) {
            addAll(explored.effects(), doubt);
          }
        }
      }
    }
  }

  private void define(Registration registration, @Nullable Doubt doubt) {
    // A shared function that declares a step for several scenarios is still written only once.
    if (registration.registrar().framework() == Framework.JEST_CUCUMBER
        && !inlineSteps.add(List.of(registration.span(), registration.pattern()))) {
      return;
    }
    definitions.put(registration.moment(), factory.of(registration, doubt));
    if (doubt != null && registration.pattern().isKnown()) {
      Span cause = doubt.cause().span();
      gaps.add(
          Gap.of(
              Gap.Kind.UNRESOLVED,
              Span.ofLine(cause.path(), cause.line()),
              "whether the steps here are registered is decided at run time, so they are not compared with those under other conditions",
              "Register the steps unconditionally, and decide inside their handlers."));
    }
    if (!registration.tags().isKnown()) {
      gaps.add(
          Gap.of(
              Gap.Kind.UNRESOLVED,
              registration.span(),
              "the tags of this step are not known before the code runs",
              "Write the tags as a literal or a constant."));
    }
  }

  private NestedStep nestedStep(Effect.Use use) {
    StepDefinition caller = use.caller() == null ? null : definitions.get(use.caller().moment());
    Text text = use.text();
    return caller != null && text.arguments().stream().anyMatch(argument -> argument >= 0)
        ? new NestedStep.Forwarded(use.span(), text.text(), caller, text.arguments())
        : new NestedStep.Written(use.span(), text.text());
  }
}
