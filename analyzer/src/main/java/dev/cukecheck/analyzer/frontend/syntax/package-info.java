/** Syntax trees, copied out of tree-sitter. */
@NullMarked
package dev.cukecheck.analyzer.frontend.syntax;

import org.jspecify.annotations.NullMarked;
