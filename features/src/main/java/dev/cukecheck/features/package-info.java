/** Gherkin text to documents and pickles. */
@NullMarked
package dev.cukecheck.features;

import org.jspecify.annotations.NullMarked;
