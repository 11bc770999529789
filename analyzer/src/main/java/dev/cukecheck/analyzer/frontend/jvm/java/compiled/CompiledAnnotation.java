package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import dev.cukecheck.analyzer.suite.PartialText;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An annotation in a class file.
 *
 * @param type its class's binary name
 * @param elements the texts, numbers and booleans that are given for each element, all as text
 */
public record CompiledAnnotation(String type, Map<String, List<PartialText>> elements) {

  public List<PartialText> values(String element) {
    return elements.getOrDefault(element, List.of());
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
    List<Annotation> contained =
        annotation.elements().stream()
            .flatMap(element -> itemsOf(element, AnnotationValue.OfAnnotation.class))
            .map(AnnotationValue.OfAnnotation::annotation)
            .toList();
    return contained.isEmpty() ? Stream.of(annotation) : contained.stream();
  }

  private static CompiledAnnotation of(Annotation annotation) {
    var elements = new HashMap<String, List<PartialText>>();
    for (AnnotationElement element : annotation.elements()) {
      elements.put(
          element.name().stringValue(),
          itemsOf(element, AnnotationValue.OfConstant.class)
              .map(value -> PartialText.of(value.resolvedValue().toString()))
              .toList());
    }
    String descriptor = annotation.className().stringValue();
    return new CompiledAnnotation(
        descriptor.substring(1, descriptor.length() - 1).replace('/', '.'), elements);
  }

  private static <T> Stream<T> itemsOf(AnnotationElement element, Class<T> kind) {
    AnnotationValue value = element.value();
    return (value instanceof AnnotationValue.OfArray array ? array.values() : List.of(value))
        .stream().filter(kind::isInstance).map(kind::cast);
  }
}
