package dev.cukecheck.analyzer.frontend.syntax;

import java.lang.foreign.MemorySegment;
import java.util.Locale;

/** The tree-sitter grammars that ship with the analyzer, named as their libraries are. */
public enum Grammar {
  JAVASCRIPT,
  TYPESCRIPT,
  TSX,
  RUBY,
  PYTHON,
  C_SHARP,
  GO,
  KOTLIN,
  JAVA;

  /** The C function that returns the grammar. */
  MemorySegment languageFunction() {
    String name = "tree_sitter_" + name().toLowerCase(Locale.ROOT);
    return NativeLibraries.open(name.replace('_', '-')).findOrThrow(name);
  }
}
