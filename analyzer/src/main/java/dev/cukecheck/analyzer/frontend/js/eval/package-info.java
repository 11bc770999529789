/** Evaluates the code that runs while JavaScript and TypeScript modules load. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.eval;

import org.jspecify.annotations.NullMarked;
