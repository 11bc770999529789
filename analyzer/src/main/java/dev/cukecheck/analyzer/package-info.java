/** Static analysis of step definitions. */
@NullMarked
package dev.cukecheck.analyzer;

import org.jspecify.annotations.NullMarked;
