/** Lowers JavaScript and TypeScript functions to the neutral form that handler rules compare. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.handler;

import org.jspecify.annotations.NullMarked;
