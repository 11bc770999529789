package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function, method or class of the analyzed code, with the variables that it can see. */
public final class Closure extends JsObject {
  private final SyntaxNode node;
  private final Environment environment;
  private @Nullable JsObject home;
  private boolean called;
  private boolean escaped;

  public Closure(SyntaxNode node, Environment environment, Flow flow) {
    super(flow);
    this.node = node;
    this.environment = environment;
  }

  public SyntaxNode node() {
    return node;
  }

  public Environment environment() {
    return environment;
  }

  public boolean isArrow() {
    return node.is("arrow_function");
  }

  public boolean isClass() {
    return node.type().contains("class");
  }

  /** The object or prototype that declares this method. */
  public Optional<JsObject> home() {
    return Optional.ofNullable(home);
  }

  public void setHome(JsObject home) {
    this.home = home;
  }

  public boolean wasCalled() {
    return called;
  }

  public void markCalled() {
    called = true;
  }

  /**
   * Notes a call. That with which deferred evaluation starts is no sign that the code makes one.
   */
  public void noteCall() {
    called |= !flow.isDeferred() || !flow.frames().isEmpty();
  }

  /** Whether the function went where evaluation can't see who calls it. */
  public boolean hasEscaped() {
    return escaped;
  }

  void setEscaped() {
    escaped = true;
  }
}
