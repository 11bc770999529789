package dev.cukecheck.analyzer.frontend.go.eval;

import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

/** A type as it was declared. */
public sealed interface Type {
  /** One of a package that is not read. A built-in has the empty path. */
  record Foreign(String path, String name) implements Type {}

  /**
   * One whose structure is known.
   *
   * @param shape a struct, slice, map or other type literal
   * @param scope what the names in it mean
   * @param home the package that has its methods; null for a type without a name
   */
  record Declared(SyntaxNode shape, Environment scope, GoPackages.@Nullable Id home, String name)
      implements Type {}
}
