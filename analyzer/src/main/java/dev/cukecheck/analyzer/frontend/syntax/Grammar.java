package dev.cukecheck.analyzer.frontend.syntax;

import java.lang.foreign.MemorySegment;

/** The tree-sitter grammars that ship with the analyzer. */
public enum Grammar {
  JAVASCRIPT("javascript"),
  TYPESCRIPT("typescript"),
  TSX("tsx"),
  RUBY("ruby"),
  PYTHON("python"),
  C_SHARP("c-sharp"),
  GO("go"),
  KOTLIN("kotlin"),
  JAVA("java");

  private final String library;

  Grammar(String library) {
    this.library = library;
  }

  /** The C function that returns the grammar. */
  MemorySegment languageFunction() {
    return NativeLibraries.open("tree-sitter-" + library)
        .findOrThrow("tree_sitter_" + library.replace('-', '_'));
  }
}
