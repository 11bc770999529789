package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Value;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the annotated methods of a class, as {@code cucumber-java} does. */
record AnnotatedGlue(GlueSource glue, JavaHandlers handlers, Consumer<String> warnings) {
  private static final long DEFAULT_ORDER = 10_000;

  void read(JavaClass type) {
    for (Member method : type.members("method_declaration")) {
      List<Annotation> annotations =
          Annotation.on(method.node(), type).stream()
              .flatMap(one -> one.nested().isEmpty() ? Stream.of(one) : one.nested().stream())
              .filter(AnnotatedGlue::registers)
              .toList();
      if (!annotations.isEmpty()) {
        whyIgnored(method)
            .ifPresentOrElse(
                reason ->
                    warnings.accept(
                        "%s: Cucumber does not load `%s`: %s"
                            .formatted(method.node().span().place(), method.name(), reason)),
                () -> register(method, annotations));
      }
    }
  }

  private static boolean registers(Annotation annotation) {
    String name = annotation.simpleName();
    return (Conventions.HOOKS.containsKey(name) || name.equals("ParameterType"))
        ? CucumberApi.isGeneral(annotation)
        : annotation.element("value").isPresent() && CucumberApi.keywordOf(annotation).isPresent();
  }

  private Optional<String> whyIgnored(Member method) {
    if (!method.owner().isInstantiable()) {
      return Optional.of("its class cannot be instantiated");
    }
    boolean isPublic =
        Nodes.hasModifier(method.node(), "public")
            && Nodes.hasModifier(method.owner().node(), "public");
    return isPublic || !glue.release().needsPublicGlue()
        ? Optional.empty()
        : Optional.of("before version 8, the method and its class must be public");
  }

  private void register(Member method, List<Annotation> annotations) {
    Optional<Handler> handler = handlers.lower(method);
    for (Annotation annotation : annotations) {
      Hook.Type moment = Conventions.HOOKS.get(annotation.simpleName());
      if (moment != null) {
        addHook(annotation, moment);
      } else if (annotation.simpleName().equals("ParameterType")) {
        addParameterType(annotation, method);
      } else {
        int parameters = Nodes.parameters(method.node()).size();
        glue.builder()
            .add(
                StepDefinition.builder(
                        annotation.node().span(), glue.release().pattern(text(annotation, "value")))
                    .keyword(CucumberApi.keywordOf(annotation).orElse(Keyword.ANY))
                    .handler(handler.orElse(null))
                    .arity(glue.release().arity(parameters))
                    .build());
      }
    }
  }

  private void addHook(Annotation annotation, Hook.Type moment) {
    PartialText tags = Tags.expression(element(annotation, "value"));
    glue.builder()
        .add(
            new Hook(annotation.node().span(), moment, text(annotation, "name").display(), tags),
            element(annotation, "order") instanceof Value.Int(long order) ? order : DEFAULT_ORDER);
  }

  private void addParameterType(Annotation annotation, Member method) {
    PartialText name = text(annotation, "name");
    glue.builder()
        .add(
            new ParameterType(
                annotation.node().span(),
                name.display().isEmpty() ? PartialText.of(method.name()) : name,
                List.of(text(annotation, "value")),
                element(annotation, "useForSnippets").isTrue(),
                element(annotation, "preferForRegexMatch").isTrue()),
            true);
  }

  private static PartialText text(Annotation annotation, String element) {
    return element(annotation, element).asText();
  }

  private static Value element(Annotation annotation, String element) {
    return Evaluator.element(annotation, element).orElse(Value.of(""));
  }
}
