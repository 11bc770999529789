/** Records what evaluation registers or loses sight of, and turns it into the suite model. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.glue;

import org.jspecify.annotations.NullMarked;
