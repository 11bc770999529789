package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.GlueSubclass;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the annotated methods of a class, as {@code cucumber-java} does. */
record AnnotatedGlue(GlueSource glue, JavaHandlers handlers, Consumer<String> warnings) {

  void read(JavaClass type) {
    for (Member method : type.members("method_declaration")) {
      List<Annotation> annotations = registrationsOn(method);
      if (annotations.isEmpty()) {
        continue;
      }
      if (!type.isInstantiable()) {
        warnIgnored(method, "its class cannot be instantiated");
      } else if (!isVisible(method.node()) || !isVisible(type.node())) {
        warnIgnored(method, "before version 8, the method and its class must be public");
      } else {
        register(method, annotations);
      }
    }
    if (type.isInstantiable() && isVisible(type.node())) {
      noteInheritedGlue(type);
    }
  }

  /** The annotations of a method that make it a step definition, a hook or a parameter type. */
  static List<Annotation> registrationsOn(Member method) {
    return method.annotations().stream()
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
        .ifPresent(inherited -> glue.builder().add(subclass(type, inherited)));
  }

  private static GlueSubclass subclass(JavaClass type, Annotation inherited) {
    JavaClass parent = inherited.owner();
    return new GlueSubclass(
        Objects.requireNonNullElse(type.node().field("name"), type.node()).span(),
        type.name(),
        parent.name(),
        inherited.node().span(),
        type.unit().packageName().equals(parent.unit().packageName()));
  }

  private static boolean isOverridden(Member method, JavaClass subclass) {
    int parameters = Nodes.parameters(method.node()).size();
    return subclass.methods(method.name()).stream()
        .takeWhile(other -> !other.owner().equals(method.owner()))
        .filter(other -> other.owner().node().is("class_declaration"))
        .anyMatch(other -> Nodes.parameters(other.node()).size() == parameters);
  }

  private boolean isVisible(SyntaxNode declaration) {
    return glue.accepts(Nodes.hasModifier(declaration, "public"));
  }

  private static boolean registers(Annotation annotation) {
    String name = annotation.simpleName();
    return (Conventions.HOOKS.containsKey(name) || name.equals("ParameterType"))
        ? annotation.meanings().stream().anyMatch(CucumberApi::isGeneral)
        : annotation.element("value").isPresent() && CucumberApi.keywordOf(annotation).isPresent();
  }

  private void warnIgnored(Member method, String reason) {
    String place = method.node().span().place();
    warnings.accept(place + ": Cucumber does not load `" + method.name() + "`: " + reason);
  }

  private void register(Member method, List<Annotation> annotations) {
    Optional<Handler> handler = handlers.lower(method);
    for (Annotation annotation : annotations) {
      Span span = annotation.node().span();
      Function<String, List<PartialText>> elements = name -> Evaluator.texts(annotation, name);
      if (!glue.addHookOrType(span, annotation.simpleName(), method.name(), elements)) {
        // Kotlin compiles a receiver, and the continuation of a suspending function, to parameters.
        int parameters =
            Nodes.parameters(method.node()).size()
                + method.node().fields("receiver").size()
                + (Nodes.hasModifier(method.node(), "suspend") ? 1 : 0);
        var definition =
            glue.definition(span, Evaluator.text(annotation, "value"))
                .keyword(CucumberApi.keywordOf(annotation).orElse(Keyword.ANY))
                .handler(handler.orElse(null))
                .arity(glue.arity(parameters));
        glue.builder().add(definition.build());
      }
    }
  }
}
