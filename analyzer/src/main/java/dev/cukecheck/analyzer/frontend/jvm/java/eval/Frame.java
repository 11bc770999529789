package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The variables of one block, and the object and class in which its code runs. */
public final class Frame {
  private final JavaClass owner;
  private final Value self;
  private final @Nullable Frame parent;
  private final Map<String, Value> variables = new HashMap<>();
  private final Map<String, SyntaxNode> suppliers = new HashMap<>();

  Frame(JavaClass owner, Value self) {
    this(owner, self, null);
  }

  private Frame(JavaClass owner, Value self, @Nullable Frame parent) {
    this.owner = owner;
    this.self = self;
    this.parent = parent;
  }

  /** The surroundings of a method, which has no variables around it. */
  public static Frame of(JavaClass owner) {
    return new Frame(owner, Value.unknown());
  }

  public JavaClass owner() {
    return owner;
  }

  /** The value of a local variable or parameter. */
  public Optional<Value> variable(String name) {
    return declaring(name).map(frame -> frame.variables.get(name));
  }

  Value self() {
    return self;
  }

  Frame nested() {
    return new Frame(owner, self, this);
  }

  /** The surroundings of a Kotlin lambda that is given a receiver. */
  Frame withSelf(Value receiver) {
    return new Frame(owner, receiver, this);
  }

  boolean isKotlin() {
    return owner.unit().isKotlin();
  }

  void declare(String name, Value value) {
    variables.put(name, value);
  }

  /** Changes a variable, and tells whether there is one of this name. */
  boolean assign(String name, Value value) {
    Optional<Frame> frame = declaring(name);
    frame.ifPresent(found -> found.declare(name, value));
    return frame.isPresent();
  }

  /** Notes the call in which a variable's text was written. */
  void supplied(String name, SyntaxNode call) {
    suppliers.put(name, call);
  }

  /** The call from which an expression's text was passed down, if it is not written here. */
  Optional<SyntaxNode> supplierOf(SyntaxNode expression) {
    return expression.outermost(node -> node.is("identifier")).stream()
        .map(SyntaxNode::text)
        .flatMap(name -> declaring(name).map(frame -> frame.suppliers.get(name)).stream())
        .findFirst();
  }

  private Optional<Frame> declaring(String name) {
    Frame frame = this;
    while (frame != null && !frame.variables.containsKey(name)) {
      frame = frame.parent;
    }
    return Optional.ofNullable(frame);
  }
}
