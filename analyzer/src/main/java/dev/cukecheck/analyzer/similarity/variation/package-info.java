/**
 * Finds definitions that vary one wording, by a value or by drift, and proposes how to merge them.
 */
@NullMarked
package dev.cukecheck.analyzer.similarity.variation;

import org.jspecify.annotations.NullMarked;
