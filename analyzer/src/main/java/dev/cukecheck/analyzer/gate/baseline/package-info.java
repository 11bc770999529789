/** Tells the findings that a team has accepted from those that are new. */
@NullMarked
package dev.cukecheck.analyzer.gate.baseline;

import org.jspecify.annotations.NullMarked;
