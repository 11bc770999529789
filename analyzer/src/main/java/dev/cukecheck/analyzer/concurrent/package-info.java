/** Work on all cores, with stack enough for deeply nested input. */
@NullMarked
package dev.cukecheck.analyzer.concurrent;

import org.jspecify.annotations.NullMarked;
