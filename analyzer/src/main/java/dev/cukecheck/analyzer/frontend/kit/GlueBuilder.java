package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.GlueSubclass;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what some code registers, and the gaps that it leaves. */
public final class GlueBuilder {
  private record OrderedHook(long order, Hook hook) {}

  private final List<StepDefinition> definitions = new ArrayList<>();
  private final List<ParameterType> sureTypes = new ArrayList<>();
  private final List<ParameterType> possibleTypes = new ArrayList<>();
  private final List<OrderedHook> hooks = new ArrayList<>();
  private final Set<NestedStep> nestedSteps = new LinkedHashSet<>();
  private final List<BoundFeature> boundFeatures = new ArrayList<>();
  private final List<GlueSubclass> subclasses = new ArrayList<>();
  private final Set<Gap> gaps = new LinkedHashSet<>();

  public void add(StepDefinition definition) {
    definitions.add(definition);
  }

  /** Adds a type, which is not sure where it is defined under a condition. */
  public void add(ParameterType type, boolean sure) {
    (sure ? sureTypes : possibleTypes).add(type);
  }

  public void add(Hook hook) {
    add(hook, 0);
  }

  /** Adds a hook that runs after those of a lower order. */
  public void add(Hook hook, long order) {
    hooks.add(new OrderedHook(order, hook));
  }

  public void add(NestedStep step) {
    nestedSteps.add(step);
  }

  /** Adds the text of a sure call with holes, unless it has no words to hold against patterns. */
  public void addTemplate(Span span, PartialText text) {
    addTemplate(span, text, Keyword.ANY);
  }

  public void addTemplate(Span span, PartialText text, Keyword keyword) {
    if (!String.join("", text.fragments()).isBlank()) {
      add(new NestedStep.Template(span, text, keyword));
    }
  }

  /** Adds a call whose text has {@link Holes}, which the captures of its caller may fill. */
  public void addComputed(
      Span span, String text, @Nullable StepDefinition caller, Keyword keyword) {
    List<Integer> captures = Holes.captures(text);
    add(
        caller != null && captures.stream().anyMatch(capture -> capture >= 0)
            ? new NestedStep.Forwarded(span, Holes.partial(text), caller, captures, keyword)
            : new NestedStep.Possible(span, Holes.partial(text), keyword));
  }

  public void add(BoundFeature feature) {
    boundFeatures.add(feature);
  }

  public void add(GlueSubclass subclass) {
    subclasses.add(subclass);
  }

  public void add(Gap gap) {
    gaps.add(gap);
  }

  /** Adds what code that loads later registers. */
  public void addAll(GlueBuilder later) {
    definitions.addAll(later.definitions);
    sureTypes.addAll(later.sureTypes);
    possibleTypes.addAll(later.possibleTypes);
    hooks.addAll(later.hooks);
    nestedSteps.addAll(later.nestedSteps);
    boundFeatures.addAll(later.boundFeatures);
    subclasses.addAll(later.subclasses);
    gaps.addAll(later.gaps);
  }

  /** Adds the gap for code that may register any definition. */
  public void mayDefine(Span span, String cause, String remedy) {
    mayDefine(PartialText.UNKNOWN, span, cause, remedy);
  }

  /** Adds the gap for code that may register a definition for some texts. */
  public void mayDefine(PartialText texts, Span span, String cause, String remedy) {
    add(Gap.unresolved(span, cause, remedy).hidingDefinitionsOf(texts));
  }

  /** Adds the gap for code that may call any step. */
  public void mayCall(Span span, String cause, String remedy) {
    add(Gap.unresolved(span, cause, remedy).hidingUses(PartialText.UNKNOWN));
  }

  /** Adds the gap for code that may register any definition and call any step. */
  public void mayDefineOrCall(Span span, String cause, String remedy) {
    mayDefineOrCall(Gap.Kind.UNRESOLVED, span, cause, remedy);
  }

  public void mayDefineOrCall(Gap.Kind kind, Span span, String cause, String remedy) {
    add(
        Gap.of(kind, span, cause, remedy)
            .hidingDefinitionsOf(PartialText.UNKNOWN)
            .hidingUses(PartialText.UNKNOWN));
  }

  /** The types that are defined whatever the conditions. */
  public List<ParameterType> sureTypes() {
    return List.copyOf(sureTypes);
  }

  public Glue build() {
    return new Glue(
        definitions,
        ParameterType.inForce(sureTypes, possibleTypes),
        hooks.stream()
            .sorted(Comparator.comparingLong(OrderedHook::order))
            .map(OrderedHook::hook)
            .toList(),
        List.copyOf(nestedSteps),
        boundFeatures,
        subclasses,
        List.copyOf(gaps));
  }
}
