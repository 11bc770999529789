/** The frontend for JavaScript and TypeScript. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js;

import org.jspecify.annotations.NullMarked;
