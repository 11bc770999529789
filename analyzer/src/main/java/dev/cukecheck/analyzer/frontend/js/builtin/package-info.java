/** The parts of JavaScript's and Node's libraries with which suites put patterns together. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.builtin;

import org.jspecify.annotations.NullMarked;
