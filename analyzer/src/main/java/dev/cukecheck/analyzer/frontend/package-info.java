/** Turns the sources of one language into the suite model. */
@NullMarked
package dev.cukecheck.analyzer.frontend;

import org.jspecify.annotations.NullMarked;
