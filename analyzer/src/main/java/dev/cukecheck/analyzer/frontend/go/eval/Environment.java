package dev.cukecheck.analyzer.frontend.go.eval;

import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The local names of a block, and through its parents all that are in sight. */
public final class Environment {
  final Map<String, Variable> variables = new HashMap<>();
  final Map<String, SyntaxNode> types = new HashMap<>();
  final @Nullable Environment parent;
  private final GoFile file;
  private final String origin;

  /** The top level of a file. */
  public Environment(GoFile file) {
    this(file, null, file.folder());
  }

  private Environment(GoFile file, @Nullable Environment parent, String origin) {
    this.file = file;
    this.parent = parent;
    this.origin = origin;
  }

  Environment block() {
    return new Environment(file, this, origin);
  }

  /** A block for one call or one turn of a loop, whose variables are not those of another. */
  Environment block(String distinction) {
    return new Environment(file, this, origin + " " + distinction);
  }

  public GoFile file() {
    return file;
  }

  /** Tells this block's variables from those that the same code makes at another time. */
  public String origin() {
    return origin;
  }

  /** The block that declares a local variable. */
  public @Nullable Environment declaring(String name) {
    return variables.containsKey(name) ? this : parent == null ? null : parent.declaring(name);
  }

  @Nullable Variable find(String name) {
    Environment block = declaring(name);
    return block == null ? null : block.variables.get(name);
  }
}
