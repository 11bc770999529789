/** Regular expressions as each runner's language reads them. */
@NullMarked
package dev.cukecheck.analyzer.regex;

import org.jspecify.annotations.NullMarked;
