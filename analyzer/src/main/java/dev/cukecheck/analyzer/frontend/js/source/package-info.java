/** Tells from a file's bytes, without parsing it, whether it can matter. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.source;

import org.jspecify.annotations.NullMarked;
