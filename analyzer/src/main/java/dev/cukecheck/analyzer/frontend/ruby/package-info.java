/** Reads Cucumber-Ruby suites without running Ruby. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby;

import org.jspecify.annotations.NullMarked;
