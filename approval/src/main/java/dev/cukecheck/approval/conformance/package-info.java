/** Runs an implementation on the kit's samples, and judges what it wrote. */
@NullMarked
package dev.cukecheck.approval.conformance;

import org.jspecify.annotations.NullMarked;
