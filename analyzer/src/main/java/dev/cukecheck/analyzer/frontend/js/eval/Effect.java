package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that loading a module does, as far as the runner's glue is concerned. */
sealed interface Effect
    permits Registration,
        Effect.Type,
        Effect.Hooked,
        Effect.Use,
        Effect.Unseen,
        Effect.Load,
        Effect.ReadFeature,
        FeatureBinding,
        Effect.Deferred {

  /** A parameter type, which may be defined only under a condition. */
  record Type(ParameterType type, boolean sure) implements Effect {}

  /** A hook, and whether it is sure to end its scenarios before any step is looked up. */
  record Hooked(Hook hook, boolean skips) implements Effect {}

  /** A step that is run by its text, perhaps from the handler of a definition. */
  record Use(Span span, Text text, @Nullable Registration caller) implements Effect {}

  /** Something that evaluation could not follow; perhaps just code that is loaded and not read. */
  record Unseen(Gap gap, boolean onlyLoads) implements Effect {}

  /** An import of another module. */
  record Load(LoadedModule module, @Nullable UndecidedBranch branch) implements Effect {}

  /** A test's loading of a feature file, which it may or may not bind. */
  record ReadFeature(String path) implements Effect {}

  /** What a function would do after load time; perhaps only while nothing is seen to call it. */
  record Deferred(@Nullable Closure unlessCalled, List<Effect> effects) implements Effect {}
}
