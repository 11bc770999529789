/** Finds the definitions that belong together, through indexes rather than by trying all pairs. */
@NullMarked
package dev.cukecheck.analyzer.similarity.pairs;

import org.jspecify.annotations.NullMarked;
