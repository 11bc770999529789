/** Which glue runs which features. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.run;

import org.jspecify.annotations.NullMarked;
