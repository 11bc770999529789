package dev.cukecheck.cli.jar;

import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Long;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes out the code of pattern switches, and of records' {@code equals} and {@code hashCode}.
 * Otherwise the JVM generates each on first use, in every run, and the start-up cache can't hold
 * the result. The code does exactly what the JVM's would.
 */
final class EarlyLinking implements ClassTransform {
  private static final ClassDesc SWITCHES = ClassDesc.of("java.lang.runtime.SwitchBootstraps");
  private static final ClassDesc RECORDS = ClassDesc.of("java.lang.runtime.ObjectMethods");
  private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

  private record Written(String name, MethodTypeDesc type, Consumer<CodeBuilder> body) {}

  private final ClassDesc owner;
  private final boolean isInterface;
  private final List<Written> written = new ArrayList<>();

  EarlyLinking(ClassModel model) {
    owner = model.thisClass().asSymbol();
    isInterface = (model.flags().flagsMask() & ACC_INTERFACE) != 0;
  }

  @Override
  public void accept(ClassBuilder builder, ClassElement element) {
    if (element instanceof MethodModel method && needsIt(method)) {
      builder.transformMethod(method, MethodTransform.transformingCode(this::replace));
    } else {
      builder.with(element);
    }
  }

  @Override
  public void atEnd(ClassBuilder builder) {
    for (Written method : written) {
      builder.withMethodBody(
          method.name(), method.type(), ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, method.body());
    }
  }

  boolean needsIt(MethodModel method) {
    return method.code().stream()
        .flatMap(code -> code.elementStream())
        .anyMatch(code -> code instanceof InvokeDynamicInstruction call && body(call).isPresent());
  }

  private void replace(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeDynamicInstruction call && body(call).isPresent()) {
      String name = call.name() + "$" + written.size();
      written.add(new Written(name, call.typeSymbol(), body(call).orElseThrow()));
      code.invokestatic(owner, name, call.typeSymbol(), isInterface);
    } else {
      code.with(element);
    }
  }

  private Optional<Consumer<CodeBuilder>> body(InvokeDynamicInstruction call) {
    DirectMethodHandleDesc bootstrap = call.bootstrapMethod();
    List<ConstantDesc> arguments = call.bootstrapArgs();
    if (bootstrap.owner().equals(SWITCHES)
        && bootstrap.methodName().equals("typeSwitch")
        && arguments.stream().allMatch(it -> it instanceof ClassDesc type && !type.isPrimitive())
        && !call.typeSymbol().parameterType(0).isPrimitive()) {
      return Optional.of(code -> typeSwitch(code, arguments));
    }
    if (!bootstrap.owner().equals(RECORDS)) {
      return Optional.empty();
    }
    // The record's class and the components' names come first.
    List<DirectMethodHandleDesc> fields =
        arguments.stream().skip(2).map(DirectMethodHandleDesc.class::cast).toList();
    return switch (call.name().stringValue()) {
      case "equals" -> Optional.of(code -> recordEquals(code, fields));
      case "hashCode" -> Optional.of(code -> recordHashCode(code, fields));
      default -> Optional.empty();
    };
  }

  /** Of a value and an index: the first type from that index on that fits, or -1 for null. */
  private static void typeSwitch(CodeBuilder code, List<ConstantDesc> types) {
    Label present = code.newLabel();
    code.aload(0).ifnonnull(present).iconst_m1().ireturn().labelBinding(present);
    for (int i = 0; i < types.size(); i++) {
      Label next = code.newLabel();
      code.aload(0).instanceOf((ClassDesc) types.get(i)).ifeq(next);
      code.iload(1).loadConstant(i).if_icmpgt(next);
      code.loadConstant(i).ireturn().labelBinding(next);
    }
    code.loadConstant(types.size()).ireturn();
  }

  private void recordEquals(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
    Label equal = code.newLabel();
    Label unequal = code.newLabel();
    code.aload(0).aload(1).if_acmpeq(equal).aload(1).instanceOf(owner).ifeq(unequal);
    for (DirectMethodHandleDesc field : fields.reversed()) {
      ClassDesc type = field.invocationType().returnType();
      code.aload(0).getfield(owner, field.methodName(), type);
      code.aload(1).checkcast(owner).getfield(owner, field.methodName(), type);
      MethodTypeDesc compare = MethodTypeDesc.of(CD_int, type, type);
      switch (TypeKind.from(type)) {
        case REFERENCE ->
            code.invokestatic(
                    OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object))
                .ifeq(unequal);
        case LONG -> code.lcmp().ifne(unequal);
        case FLOAT -> code.invokestatic(CD_Float, "compare", compare).ifne(unequal);
        case DOUBLE -> code.invokestatic(CD_Double, "compare", compare).ifne(unequal);
        default -> code.if_icmpne(unequal);
      }
    }
    code.labelBinding(equal).iconst_1().ireturn().labelBinding(unequal).iconst_0().ireturn();
  }

  private void recordHashCode(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
    code.iconst_0();
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc type = field.invocationType().returnType();
      code.loadConstant(31).imul().aload(0).getfield(owner, field.methodName(), type);
      MethodTypeDesc hash = MethodTypeDesc.of(CD_int, type.isPrimitive() ? type : CD_Object);
      switch (TypeKind.from(type)) {
        case REFERENCE -> code.invokestatic(OBJECTS, "hashCode", hash);
        case BOOLEAN -> code.invokestatic(ConstantDescs.CD_Boolean, "hashCode", hash);
        case LONG -> code.invokestatic(CD_Long, "hashCode", hash);
        case FLOAT -> code.invokestatic(CD_Float, "hashCode", hash);
        case DOUBLE -> code.invokestatic(CD_Double, "hashCode", hash);
        default -> {} // The smaller integers are their own hash.
      }
      code.iadd();
    }
    code.ireturn();
  }
}
