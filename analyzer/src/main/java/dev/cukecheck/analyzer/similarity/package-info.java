/** Finds the definitions that are alike, through indexes rather than by trying all pairs. */
@NullMarked
package dev.cukecheck.analyzer.similarity;

import org.jspecify.annotations.NullMarked;
