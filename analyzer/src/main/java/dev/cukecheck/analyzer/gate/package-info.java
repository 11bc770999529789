/** Decides which findings count, and whether a run passes. */
@NullMarked
package dev.cukecheck.analyzer.gate;

import org.jspecify.annotations.NullMarked;
