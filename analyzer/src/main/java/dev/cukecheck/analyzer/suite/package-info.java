/** What a suite holds, in terms that know no programming language. */
@NullMarked
package dev.cukecheck.analyzer.suite;

import org.jspecify.annotations.NullMarked;
