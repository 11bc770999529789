package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An annotation in a class file.
 *
 * @param type its class's binary name
 * @param elements the texts, numbers and booleans that are given for each element, all as text
 */
public record CompiledAnnotation(String type, Map<String, List<String>> elements) {

  public String simpleName() {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  public List<String> values(String element) {
    return elements.getOrDefault(element, List.of());
  }

  public Optional<String> value(String element) {
    return values(element).stream().findFirst();
  }

  /** Those that reflection sees, with a container of repeated ones replaced by its content. */
  static List<CompiledAnnotation> on(AttributedElement element) {
    return element.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
        .flatMap(attribute -> attribute.annotations().stream())
        .flatMap(CompiledAnnotation::unpacked)
        .map(CompiledAnnotation::of)
        .toList();
  }

  private static Stream<Annotation> unpacked(Annotation annotation) {
    var contained = new ArrayList<Annotation>();
    for (AnnotationElement element : annotation.elements()) {
      for (AnnotationValue value : itemsOf(element)) {
        if (value instanceof AnnotationValue.OfAnnotation one) {
          contained.add(one.annotation());
        }
      }
    }
    return contained.isEmpty() ? Stream.of(annotation) : contained.stream();
  }

  private static CompiledAnnotation of(Annotation annotation) {
    var elements = new HashMap<String, List<String>>();
    for (AnnotationElement element : annotation.elements()) {
      elements.put(
          element.name().stringValue(),
          itemsOf(element).stream()
              .filter(AnnotationValue.OfConstant.class::isInstance)
              .map(value -> ((AnnotationValue.OfConstant) value).resolvedValue().toString())
              .toList());
    }
    String descriptor = annotation.className().stringValue();
    return new CompiledAnnotation(
        descriptor.substring(1, descriptor.length() - 1).replace('/', '.'), elements);
  }

  private static List<AnnotationValue> itemsOf(AnnotationElement element) {
    return element.value() instanceof AnnotationValue.OfArray array
        ? array.values()
        : List.of(element.value());
  }
}
