/** Renders verdicts and conformance results. */
@NullMarked
package dev.cukecheck.approval.report;

import org.jspecify.annotations.NullMarked;
