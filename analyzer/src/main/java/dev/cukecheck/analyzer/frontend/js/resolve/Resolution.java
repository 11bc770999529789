package dev.cukecheck.analyzer.frontend.js.resolve;

/** Where an import leads. */
public sealed interface Resolution {

  /** A file under the root, by its real path: a script, JSON or any other asset. */
  record File(String path) implements Resolution {}

  /**
   * An installed package, a framework or a Node built-in, whose files are read only if they hold
   * steps.
   *
   * @param specifier the package's name, and the subpath if there is one
   */
  record External(String specifier) implements Resolution {}

  /**
   * A module of the project that can't be found.
   *
   * @param reason a clause such as "it lies outside the root"
   */
  record Unresolved(String reason) implements Resolution {}
}
