package dev.cukecheck.analyzer.frontend.jvm.java.handler;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Frame;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Value;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * What the names that a handler does not declare itself stand for.
 *
 * @param captures numbers the frames whose variables lambdas capture
 */
record OuterNames(Frame frame, ToIntFunction<Frame> captures) {
  private static final Set<String> CONSTANT_TYPES = Set.of("String", "int", "long", "boolean");

  private static final Pattern ASSERTING_CLASS = Pattern.compile("Assert|TestCase|Truth");

  Code variable(String name) {
    Optional<Value> captured = frame.variable(name);
    if (captured.isPresent()) {
      // Each turn of a loop captures a variable of its own.
      return literal(captured.get())
          // Kotlin's lambdas may also change what they capture.
          .filter(_ -> !owner().unit().isKotlin() || !owner().node().text().contains("var " + name))
          .orElseGet(() -> new Code.Name(name, "capture " + captures.applyAsInt(frame)));
    }
    return Character.isUpperCase(name.charAt(0)) && owner().visibleField(name).isEmpty()
        ? type(name)
        : member(name);
  }

  /** A field, as in {@code this.name}. */
  Code member(String name) {
    return owner().visibleField(name).map(this::field).orElseGet(() -> unseen(name));
  }

  /** A field of another class, as in {@code Urls.HOME}. */
  Optional<Code> staticField(String type, String name) {
    return owner().resolve(type).flatMap(found -> found.field(name)).map(this::field);
  }

  /** A method that is called without a receiver. */
  Code method(String name) {
    return owner().visibleMethods(name).stream()
        .findFirst()
        .map(this::declared)
        .orElseGet(() -> unseen(name));
  }

  Code self() {
    return new Code.Name("this", owner().qualifiedName());
  }

  Code type(String name) {
    List<String> meanings = owner().meaningsOf(name);
    return new Code.Name(Nodes.simpleName(name), meanings.size() == 1 ? meanings.getFirst() : name);
  }

  /** The qualified names of the library classes whose static method a call may be. */
  List<String> librariesOf(SyntaxNode call) {
    SyntaxNode object = call.field("object");
    String method = call.textOf("name");
    if (object != null) {
      String name = Nodes.dotted(object);
      List<String> meanings = owner().meaningsOf(name);
      // Which package a wildcard import takes a name from shows only in the name.
      return meanings.size() == 1 || ASSERTING_CLASS.matcher(name).find() ? meanings : List.of();
    }
    boolean inherited = !owner().methods(method).isEmpty();
    return inherited ? List.of() : owner().unit().staticOwnersOf(method);
  }

  private JavaClass owner() {
    return frame.owner();
  }

  private Code field(Member field) {
    SyntaxNode initializer = field.node().field("value");
    boolean constant =
        field.isFinal() && CONSTANT_TYPES.contains(field.declaration().textOf("type"));
    return constant && initializer != null
        ? literal(Evaluator.constant(initializer, field.owner())).orElseGet(() -> declared(field))
        : declared(field);
  }

  /** Each glue class has an instance of its own, and so its own copy of what it inherits. */
  private Code declared(Member member) {
    JavaClass holder = member.isStatic() ? member.owner() : owner();
    return new Code.Name(member.name(), holder.qualifiedName());
  }

  /** A member that is imported from a library, or else inherited from one. */
  private Code unseen(String name) {
    List<String> owners = owner().unit().staticOwnersOf(name);
    boolean imported =
        owners.size() == 1 && (owner().supertypeNames().isEmpty() || owner().unit().imports(name));
    return new Code.Name(name, imported ? owners.getFirst() : owner().qualifiedName());
  }

  private static Optional<Code> literal(Value value) {
    PartialText text = value.asText();
    Code.Literal.Type type =
        switch (value) {
          case Value.Text _ -> Code.Literal.Type.STRING;
          case Value.Int _ -> Code.Literal.Type.NUMBER;
          default -> Code.Literal.Type.OTHER;
        };
    return text.isKnown() ? Optional.of(new Code.Literal(type, text.display())) : Optional.empty();
  }
}
