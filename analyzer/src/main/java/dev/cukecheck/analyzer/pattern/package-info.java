/** How runners read patterns: Cucumber Expressions, their built-in types, and anchoring. */
@NullMarked
package dev.cukecheck.analyzer.pattern;

import org.jspecify.annotations.NullMarked;
