package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Value;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.GlueSubclass;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the annotated methods of a class, as {@code cucumber-java} does. */
record AnnotatedGlue(GlueSource glue, JavaHandlers handlers, Consumer<String> warnings) {
  static final long DEFAULT_ORDER = 10_000;

  void read(JavaClass type) {
    for (Member method : type.members("method_declaration")) {
      List<Annotation> annotations = registrationsOn(method);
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
    if (type.isInstantiable() && isVisible(type.node())) {
      noteInheritedGlue(type);
    }
  }

  /** The annotations of a method that make it a step definition, a hook or a parameter type. */
  static List<Annotation> registrationsOn(Member method) {
    return Annotation.on(method.node(), method.owner()).stream()
        .flatMap(one -> one.nested().isEmpty() ? Stream.of(one) : one.nested().stream())
        .filter(AnnotatedGlue::registers)
        .toList();
  }

  /** Versions differ over overridden methods and those of interfaces, so these don't count. */
  private void noteInheritedGlue(JavaClass type) {
    type.lineage().stream()
        .skip(1)
        .filter(parent -> parent.node().is("class_declaration") && isVisible(parent.node()))
        .flatMap(parent -> parent.members("method_declaration").stream())
        .filter(method -> isVisible(method.node()) && !isOverridden(method, type))
        .flatMap(method -> registrationsOn(method).stream())
        .findFirst()
        .ifPresent(
            inherited ->
                glue.builder()
                    .add(
                        new GlueSubclass(
                            Objects.requireNonNullElse(type.node().field("name"), type.node())
                                .span(),
                            type.name(),
                            inherited.owner().name(),
                            inherited.node().span(),
                            type.unit()
                                .packageName()
                                .equals(inherited.owner().unit().packageName()))));
  }

  private static boolean isOverridden(Member method, JavaClass subclass) {
    int parameters = Nodes.parameters(method.node()).size();
    return subclass.methods(method.name()).stream()
        .takeWhile(other -> !other.owner().equals(method.owner()))
        .filter(other -> other.owner().node().is("class_declaration"))
        .anyMatch(other -> Nodes.parameters(other.node()).size() == parameters);
  }

  private boolean isVisible(SyntaxNode declaration) {
    return Nodes.hasModifier(declaration, "public") || !glue.release().needsPublicGlue();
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
    return isVisible(method.node()) && isVisible(method.owner().node())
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
        // Kotlin compiles a receiver, and the continuation of a suspending function, to parameters.
        int parameters =
            Nodes.parameters(method.node()).size()
                + method.node().fields("receiver").size()
                + (Nodes.hasModifier(method.node(), "suspend") ? 1 : 0);
        glue.builder()
            .add(
                glue.definition(annotation.node().span(), text(annotation, "value"))
                    .keyword(CucumberApi.keywordOf(annotation).orElse(Keyword.ANY))
                    .handler(handler.orElse(null))
                    .arity(glue.arity(parameters))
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
