/** Questions about steps, answered as plain values in an editor's terms. */
@NullMarked
package dev.cukecheck.analyzer.query;

import org.jspecify.annotations.NullMarked;
