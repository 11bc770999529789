/**
 * Evaluates the code that runs while JavaScript and TypeScript modules load, and records its glue.
 */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.eval;

import org.jspecify.annotations.NullMarked;
