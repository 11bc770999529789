/** Finds the definitions that belong together, through indexes rather than by trying all pairs. */
@NullMarked
package dev.cukecheck.analyzer.pairs;

import org.jspecify.annotations.NullMarked;
