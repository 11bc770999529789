/** Proves that two patterns accept a common step text, with automata and sample texts. */
@NullMarked
package dev.cukecheck.analyzer.similarity.overlap;

import org.jspecify.annotations.NullMarked;
