/** Rules across the envelopes of a Messages stream. */
@NullMarked
package dev.cukecheck.stream;

import org.jspecify.annotations.NullMarked;
