/** Java declarations, and what their names refer to. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.java.source;

import org.jspecify.annotations.NullMarked;
