/** Finds the module that an import names, as Node, TypeScript and bundlers do. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.resolve;

import org.jspecify.annotations.NullMarked;
