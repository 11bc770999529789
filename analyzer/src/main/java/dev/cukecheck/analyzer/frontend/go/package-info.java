/** Finds godog's suites, and what each registers. */
@NullMarked
package dev.cukecheck.analyzer.frontend.go;

import org.jspecify.annotations.NullMarked;
