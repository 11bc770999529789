/** Newline-delimited JSON, parsed on all cores and handed on in order. */
@NullMarked
package dev.cukecheck.stream.lines;

import org.jspecify.annotations.NullMarked;
