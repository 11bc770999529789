/** Finds which envelopes of two streams correspond, and how those differ. */
@NullMarked
package dev.cukecheck.approval.comparison;

import org.jspecify.annotations.NullMarked;
