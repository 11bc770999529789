/** Joins what the frontends found with the feature files, into one suite. */
@NullMarked
package dev.cukecheck.analyzer.assembly;

import org.jspecify.annotations.NullMarked;
