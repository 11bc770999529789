package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.Optional;

/** What the names that a function uses, but does not declare, mean where it is written. */
public interface OuterNames {
  /**
   * The thing behind a name, equal for two handlers only if it is the same thing: a global has no
   * origin, an import has its exported name and its module, and a declaration has its own place.
   * {@code this} is asked for too, and has no origin where it is the runner's world.
   */
  Code.Name identify(String name);

  /** The value of a constant, or of one inside an object or enum: {@code [Urls, home]}. */
  Optional<Code.Literal> constant(List<String> path);

  /** Whether the name is imported from one of these modules, directly or through re-exports. */
  boolean isImportedFrom(String name, List<String> specifiers);
}
