package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.attribute.LineNumberInfo;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * As much of a class file as decides whether it is glue.
 *
 * @param supertypes the binary names of what it extends and implements
 * @param isInstantiable whether an instance can be made without one of another class
 * @param methods those that have annotations
 */
public record CompiledClass(
    List<String> supertypes,
    boolean isPublic,
    boolean isInstantiable,
    List<CompiledAnnotation> annotations,
    List<Method> methods) {

  /**
   * An annotated method.
   *
   * @param line where its body starts in the source; 1 if the compiler left that out
   */
  public record Method(
      String name, boolean isPublic, int line, List<CompiledAnnotation> annotations) {}

  /** Throws {@link IllegalArgumentException} for a file that is damaged, or of a later Java. */
  static CompiledClass parse(byte[] bytes) {
    ClassModel model = ClassFile.of().parse(bytes);
    var methods = new ArrayList<Method>();
    for (MethodModel method : model.methods()) {
      List<CompiledAnnotation> annotations = CompiledAnnotation.on(method);
      // A bridge repeats the annotations of the method that it calls.
      if (!annotations.isEmpty() && !method.flags().has(AccessFlag.BRIDGE)) {
        methods.add(
            new Method(
                method.methodName().stringValue(),
                method.flags().has(AccessFlag.PUBLIC),
                firstLine(method),
                annotations));
      }
    }
    Optional<InnerClassInfo> nesting =
        model.findAttribute(Attributes.innerClasses()).stream()
            .flatMap(attribute -> attribute.classes().stream())
            .filter(inner -> inner.innerClass().equals(model.thisClass()))
            .findFirst();
    return new CompiledClass(
        Stream.concat(model.superclass().stream(), model.interfaces().stream())
            .map(type -> type.asInternalName().replace('/', '.'))
            .toList(),
        nesting.map(it -> it.has(AccessFlag.PUBLIC)).orElse(model.flags().has(AccessFlag.PUBLIC)),
        !model.flags().has(AccessFlag.ABSTRACT)
            && nesting
                .map(it -> it.has(AccessFlag.STATIC) && !it.has(AccessFlag.PRIVATE))
                .orElse(true),
        CompiledAnnotation.on(model),
        methods);
  }

  private static int firstLine(MethodModel method) {
    return method.findAttribute(Attributes.code()).stream()
        .flatMap(code -> code.findAttributes(Attributes.lineNumberTable()).stream())
        .flatMap(table -> table.lineNumbers().stream())
        .mapToInt(LineNumberInfo::lineNumber)
        .filter(line -> line > 0)
        .min()
        .orElse(1);
  }
}
