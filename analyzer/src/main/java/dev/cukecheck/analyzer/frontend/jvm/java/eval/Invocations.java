package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what a call means and runs it. */
record Invocations(Evaluator evaluator) {

  static Optional<JavaClass> classOf(Value value) {
    return switch (value) {
      case Value.Instance instance -> Optional.of(instance.type);
      case Value.Type(JavaClass type) -> Optional.of(type);
      default -> Optional.empty();
    };
  }

  Value call(SyntaxNode node, Frame frame) {
    SyntaxNode object = node.field("object");
    Value receiver = object == null ? frame.self() : evaluator.evaluate(object, frame);
    Call call = new Expressions(evaluator, frame).call(node, node.textOf("name"));
    List<Member> methods = methodsOf(receiver, call.name());
    if (object == null && methods.isEmpty()) {
      methods =
          frame.owner().visibleMethods(call.name()).stream()
              .filter(method -> method.node().field("receiver") == null)
              .toList();
    } else if (object != null && object.is("super")) {
      methods = frame.owner().superclass().map(type -> type.methods(call.name())).orElse(List.of());
    }
    if (frame.isKotlin() && overload(methods, call).isEmpty()) {
      Value result = callAsKotlin(receiver, call);
      if (result != null) {
        return result;
      }
    }
    return dispatch(methods, receiver, object == null ? "" : Nodes.dotted(object), call);
  }

  /** What else a call can be in Kotlin: of a function value, a constructor or an extension. */
  private @Nullable Value callAsKotlin(Value receiver, Call call) {
    Frame frame = call.frame();
    SyntaxNode object = call.node().field("object");
    Value field = receiver instanceof Value.Instance self ? self.fields.get(call.name()) : null;
    if (frame.variable(call.name()).orElse(field) instanceof Value.Function function) {
      return apply(function, call.arguments());
    }
    String written = object == null ? call.name() : Nodes.dotted(object) + "." + call.name();
    Optional<JavaClass> type =
        Character.isUpperCase(call.name().charAt(0))
            ? frame.owner().resolve(written)
            : Optional.empty();
    if (type.isPresent()) {
      return new Construction(evaluator).create(type.get(), call);
    }
    List<Member> extensions =
        frame.owner().visibleMethods(call.name()).stream()
            .filter(method -> mayExtend(method, receiver))
            .toList();
    Optional<Member> extension = overload(extensions, call);
    return extension.isPresent()
        ? invoke(extension.get(), receiver, call)
        : new KotlinLibrary(evaluator).call(receiver, call);
  }

  /**
   * An extension of a class under the root is not one of a string, a list or another such class.
   */
  private static boolean mayExtend(Member method, Value receiver) {
    SyntaxNode extended = method.node().field("receiver");
    Optional<JavaClass> type =
        Optional.ofNullable(extended).flatMap(name -> method.owner().resolve(name.text()));
    return extended != null
        && (type.isEmpty()
            || receiver instanceof Value.Unknown
            || classOf(receiver).filter(own -> own.lineage().contains(type.get())).isPresent());
  }

  /** Calls a lambda or a method reference. */
  Value apply(Value callee, List<Value> arguments) {
    if (!(callee instanceof Value.Function(SyntaxNode node, Frame frame))) {
      return Value.unknown();
    }
    var call = new Call(node, frame, node.allChildren().getLast().text(), arguments);
    if (node.is("lambda_expression")) {
      return evaluator.result(node.field("body"), bind(node, frame.nested(), call, false));
    }
    SyntaxNode object = node.children().getFirst();
    Value receiver = evaluator.evaluate(object, frame);
    List<Member> methods = methodsOf(receiver, call.name());
    if (methods.isEmpty() && object.is("this") && frame.isKotlin()) {
      // Kotlin's ::name may mean a top-level function.
      return dispatch(frame.owner().visibleMethods(call.name()), receiver, "", call);
    }
    boolean namesClass =
        receiver instanceof Value.Type
            ? methods.stream().noneMatch(Member::isStatic)
            : Character.isUpperCase(object.text().charAt(0)) && receiver instanceof Value.Unknown;
    if (namesClass && !arguments.isEmpty()) {
      // As in String::trim, the first argument is the receiver.
      receiver = arguments.getFirst();
      call = new Call(node, frame, call.name(), arguments.subList(1, arguments.size()));
    }
    return dispatch(methodsOf(receiver, call.name()), receiver, "", call);
  }

  Value invoke(Member method, Value self, Call call) {
    var frame = new Frame(method.owner(), self);
    SyntaxNode node = method.node();
    return evaluator.enter(
        method, () -> evaluator.result(node.field("body"), bind(node, frame, call, true)));
  }

  /** Declares a function's parameters in a frame; for a wrapper, with where their texts stand. */
  static Frame bind(SyntaxNode function, Frame frame, Call call, boolean forwards) {
    List<SyntaxNode> parameters = Nodes.parameters(function);
    for (int i = 0; i < parameters.size(); i++) {
      String name = Nodes.parameterName(parameters.get(i));
      int index = call.indexFor(parameters, i);
      SyntaxNode fallback = parameters.get(i).field("value");
      Value value =
          index < 0 && fallback != null && !call.node().equals(function)
              ? Evaluator.constant(fallback, frame.owner())
              : call.argument(index);
      if (parameters.get(i).is("spread_parameter")
          && !(value instanceof Value.Items)
          && i <= call.arguments().size()
          && !call.node().equals(function)) {
        int end = call.arguments().size();
        if (i + 1 < parameters.size()) {
          // In Kotlin, further parameters may follow.
          end = Math.max(i, call.indexFor(parameters, parameters.size() - 1));
        }
        value = new Value.Items(call.arguments().subList(i, end));
      }
      frame.declare(name, value);
      if (forwards && value instanceof Value.Text) {
        frame.supplied(name, call.supplierOf(index));
      }
    }
    return frame;
  }

  /** The overload that a call means, as far as the number and kinds of arguments tell. */
  Optional<Member> overload(List<Member> candidates, Call call) {
    List<Member> counted =
        candidates.stream()
            .filter(m -> Nodes.takes(m.node(), call.arguments().size()))
            // An overload that calls its own name more likely means another one than itself.
            .sorted(Comparator.comparing(evaluator::isRunning))
            .toList();
    return counted.stream()
        .filter(member -> stringsAgree(member, call))
        .findFirst()
        .or(() -> counted.stream().findFirst());
  }

  private static boolean stringsAgree(Member member, Call call) {
    List<SyntaxNode> parameters = Nodes.parameters(member.node());
    for (int i = 0; i < parameters.size(); i++) {
      boolean wanted = parameters.get(i).textOf("type").equals("String");
      Value given = call.argument(call.indexFor(parameters, i));
      if (!(given instanceof Value.Unknown) && wanted != given instanceof Value.Text) {
        return false;
      }
    }
    return true;
  }

  private Value dispatch(List<Member> methods, Value receiver, String qualifier, Call call) {
    Optional<Member> method = overload(methods, call);
    if (method.isPresent()) {
      return invoke(method.get(), receiver, call);
    }
    return evaluator.listener.test(call)
        ? Value.unknown()
        : new Library(evaluator).call(receiver, Nodes.simpleName(qualifier), call);
  }

  private static List<Member> methodsOf(Value receiver, String name) {
    return classOf(receiver).map(type -> type.methods(name)).orElse(List.of());
  }
}
