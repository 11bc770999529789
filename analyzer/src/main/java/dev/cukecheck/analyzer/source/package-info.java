/** The files under the root: where they are kept, which take part, and what was parsed of them. */
@NullMarked
package dev.cukecheck.analyzer.source;

import org.jspecify.annotations.NullMarked;
