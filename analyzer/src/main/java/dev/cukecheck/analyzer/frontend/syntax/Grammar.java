package dev.cukecheck.analyzer.frontend.syntax;

import io.github.treesitter.jtreesitter.Language;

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

  Language load() {
    return Language.load(
        NativeLibraries.open("tree-sitter-" + library), "tree_sitter_" + library.replace('-', '_'));
  }
}
