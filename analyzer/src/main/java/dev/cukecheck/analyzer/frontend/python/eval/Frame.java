package dev.cukecheck.analyzer.frontend.python.eval;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables of a module, of a class, or of one call of a function. */
public final class Frame {
  /** Whose variables they are. */
  public enum Kind {
    MODULE,
    CLASS,
    FUNCTION
  }

  final Map<String, Value> variables = new LinkedHashMap<>();
  final Set<String> outerNames = new HashSet<>();
  final @Nullable Frame outer;

  /** What the function returns, on the ways through it that have been followed. */
  @Nullable Value result;

  private final Kind kind;
  private final SourceFile file;
  private final @Nullable Frame caller;
  private @Nullable SyntaxNode site;

  Frame(Kind kind, SourceFile file, @Nullable Frame outer, @Nullable Frame caller) {
    this.kind = kind;
    this.file = file;
    this.outer = outer;
    this.caller = caller;
  }

  public Kind kind() {
    return kind;
  }

  public SourceFile file() {
    return file;
  }

  /** The frame that called this one; for a module, itself. */
  public Frame caller() {
    return caller == null ? this : caller;
  }

  /** The call that runs this function; null for any other frame. */
  public @Nullable SyntaxNode site() {
    return site;
  }

  public Map<String, Value> variables() {
    return Collections.unmodifiableMap(variables);
  }

  public void set(String name, Value value) {
    (outerNames.contains(name) && outer != null ? outer.ownerOf(name) : this)
        .variables.put(name, value);
  }

  /** The innermost frame that has a name; failing that, the module. */
  public Frame ownerOf(String name) {
    return variables.containsKey(name) || outer == null ? this : outer.ownerOf(name);
  }

  Frame calledBy(Call call) {
    Frame frame = inner(Kind.FUNCTION, call.frame());
    frame.site = call.node();
    return frame;
  }

  Frame inner(Kind innerKind, @Nullable Frame innerCaller) {
    // A method does not see the variables of its class.
    return new Frame(innerKind, file, kind == Kind.CLASS ? outer : this, innerCaller);
  }
}
