package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.function.Function;

/** What loading some code registers, in the order of registration. */
public record Glue(
    List<StepDefinition> definitions,
    List<ParameterType> parameterTypes,
    List<Hook> hooks,
    List<NestedStep> nestedSteps,
    List<BoundFeature> boundFeatures,
    List<GlueSubclass> subclasses,
    List<Gap> gaps) {
  public static final Glue NONE = ofGaps(List.of());

  public Glue {
    definitions = SharedList.of(definitions);
    parameterTypes = List.copyOf(parameterTypes);
    hooks = List.copyOf(hooks);
    nestedSteps = List.copyOf(nestedSteps);
    boundFeatures = List.copyOf(boundFeatures);
    subclasses = List.copyOf(subclasses);
    gaps = List.copyOf(gaps);
  }

  public static Glue ofGaps(List<Gap> gaps) {
    return new Glue(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), gaps);
  }

  /** The parts, loaded one after another. No part may be given twice. */
  public static Glue concat(List<Glue> parts) {
    return new Glue(
        SharedList.concat(parts.stream().map(Glue::definitions).toList()),
        all(parts, Glue::parameterTypes),
        all(parts, Glue::hooks),
        all(parts, Glue::nestedSteps),
        all(parts, Glue::boundFeatures),
        all(parts, Glue::subclasses),
        all(parts, Glue::gaps));
  }

  public Glue withDefinitions(List<StepDefinition> others) {
    return new Glue(others, parameterTypes, hooks, nestedSteps, boundFeatures, subclasses, gaps);
  }

  public Glue withParameterTypes(List<ParameterType> others) {
    return new Glue(definitions, others, hooks, nestedSteps, boundFeatures, subclasses, gaps);
  }

  private static <T> List<T> all(List<Glue> parts, Function<Glue, List<T>> member) {
    return parts.stream().flatMap(part -> member.apply(part).stream()).toList();
  }
}
