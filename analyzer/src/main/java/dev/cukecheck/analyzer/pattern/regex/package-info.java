/** Regular expressions as each runner's language reads them. */
@NullMarked
package dev.cukecheck.analyzer.pattern.regex;

import org.jspecify.annotations.NullMarked;
