/** Reads JavaScript's and TypeScript's syntax trees, for evaluation and for handlers alike. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.syntax;

import org.jspecify.annotations.NullMarked;
