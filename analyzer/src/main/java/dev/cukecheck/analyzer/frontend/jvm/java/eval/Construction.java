package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Creates objects, running constructors and initializers in Java's order. */
record Construction(Evaluator evaluator) {
  private static final String CONSTRUCTOR = "constructor_declaration";

  Value create(SyntaxNode node, Frame frame) {
    SyntaxNode written = node.field("type");
    String name = written == null ? "" : Nodes.dotted(written);
    Call call = new Expressions(evaluator, frame).call(node, Nodes.simpleName(name));
    Optional<JavaClass> type = frame.owner().resolve(name);
    SyntaxNode anonymous = node.child("class_body");
    if (anonymous != null) {
      anonymous.children().forEach(member -> evaluator.perhaps(() -> runAnonymous(member, frame)));
      return Value.unknown();
    }
    return type.isPresent() ? create(type.get(), call) : Library.create(call);
  }

  Value create(JavaClass type, Call call) {
    return construct(new Value.Instance(type, PartialText.UNKNOWN), type, call);
  }

  Value enumConstant(Member constant, Frame frame) {
    if (constant.node().field("body") != null) {
      return Value.unknown();
    }
    var instance = new Value.Instance(constant.owner(), PartialText.of(constant.name()));
    Call call = new Expressions(evaluator, frame).call(constant.node(), constant.name());
    return construct(instance, constant.owner(), call);
  }

  /** Runs the constructor with the most parameters, as PicoContainer does. */
  Value inject(JavaClass type) {
    var instance = new Value.Instance(type, PartialText.UNKNOWN);
    Optional<Member> constructor =
        type.members(CONSTRUCTOR).stream()
            .max(Comparator.comparingInt(member -> Nodes.parameters(member.node()).size()));
    SyntaxNode node = constructor.map(Member::node).orElse(type.node());
    return run(instance, type, constructor, Call.unseen(node, new Frame(type, instance)));
  }

  /** Whoever gets the object may call any of its methods. */
  private void runAnonymous(SyntaxNode member, Frame frame) {
    Frame inner = Invocations.bind(member, frame.nested(), Call.unseen(member, frame), false);
    evaluator.result(member.is("block") ? member : member.field("body"), inner);
  }

  private Value construct(Value.Instance instance, JavaClass type, Call call) {
    Optional<Member> constructor =
        new Invocations(evaluator).overload(type.members(CONSTRUCTOR), call);
    return evaluator.enter(
        constructor.orElse(new Member(type, type.node(), type.node())),
        () -> run(instance, type, constructor, call));
  }

  private Value run(
      Value.Instance instance, JavaClass type, Optional<Member> constructor, Call call) {
    var frame = new Frame(type, instance);
    constructor.ifPresent(member -> Invocations.bind(member.node(), frame, call, true));
    SyntaxNode body = constructor.map(member -> member.node().field("body")).orElse(null);
    SyntaxNode first = body == null ? null : body.child("explicit_constructor_invocation");
    Call delegation =
        first == null
            ? Call.unseen(type.node(), frame)
            : new Expressions(evaluator, frame).call(first, "");
    if (first != null && first.textOf("constructor").equals("this")) {
      construct(instance, type, delegation);
    } else {
      type.superclass().ifPresent(parent -> construct(instance, parent, delegation));
      // Kotlin's initializers see the parameters of the primary constructor.
      boolean primary = constructor.filter(c -> "primary".equals(c.node().fieldName())).isPresent();
      initializeFields(instance, primary ? frame : new Frame(type, instance), call);
    }
    evaluator.result(body, frame);
    return instance;
  }

  private void initializeFields(Value.Instance instance, Frame frame, Call call) {
    JavaClass type = frame.owner();
    List<SyntaxNode> components = Nodes.parameters(type.node());
    for (int i = 0; i < components.size(); i++) {
      instance.fields.put(Nodes.parameterName(components.get(i)), call.argument(i));
    }
    for (SyntaxNode member : type.members()) {
      if (member.is("block")) {
        evaluator.result(member, frame);
      } else if (member.is("field_declaration") && !Nodes.hasModifier(member, "static")) {
        for (SyntaxNode declarator : member.fields("declarator")) {
          Value value = evaluator.evaluate(declarator.field("value"), frame);
          instance.fields.put(declarator.textOf("name"), value);
        }
      }
    }
  }
}
