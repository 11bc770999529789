/** What Java classes register with Cucumber. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import org.jspecify.annotations.NullMarked;
