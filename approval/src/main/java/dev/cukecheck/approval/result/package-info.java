/** What a conformance run found. Every report is made from these values alone. */
@NullMarked
package dev.cukecheck.approval.result;

import org.jspecify.annotations.NullMarked;
