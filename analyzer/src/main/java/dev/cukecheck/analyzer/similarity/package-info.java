/** How alike two patterns, or two handlers, are. Nothing here knows a language or a rule. */
@NullMarked
package dev.cukecheck.analyzer.similarity;

import org.jspecify.annotations.NullMarked;
