/** Where the analyzer meets Cucumber Messages: it writes a dry run, and answers to real runs. */
@NullMarked
package dev.cukecheck.analyzer.runs;

import org.jspecify.annotations.NullMarked;
