/** What Java classes register with Cucumber. */
@NullMarked
package dev.cukecheck.analyzer.frontend.java.glue;

import org.jspecify.annotations.NullMarked;
