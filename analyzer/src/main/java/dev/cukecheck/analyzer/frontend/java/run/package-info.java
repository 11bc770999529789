/** Which glue runs which features. */
@NullMarked
package dev.cukecheck.analyzer.frontend.java.run;

import org.jspecify.annotations.NullMarked;
