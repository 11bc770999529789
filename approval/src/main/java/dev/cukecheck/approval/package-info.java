/** Approval of streams, and conformance runs. */
@NullMarked
package dev.cukecheck.approval;

import org.jspecify.annotations.NullMarked;
