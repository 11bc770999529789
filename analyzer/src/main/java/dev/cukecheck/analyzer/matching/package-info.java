/** Which definitions each step runs, decided as the runner decides it. */
@NullMarked
package dev.cukecheck.analyzer.matching;

import org.jspecify.annotations.NullMarked;
