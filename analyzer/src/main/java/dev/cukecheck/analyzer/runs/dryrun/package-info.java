/** The stream of a dry run, made without running code. */
@NullMarked
package dev.cukecheck.analyzer.runs.dryrun;

import org.jspecify.annotations.NullMarked;
