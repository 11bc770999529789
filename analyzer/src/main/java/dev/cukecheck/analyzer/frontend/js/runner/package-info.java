/** Reads from each runner's configuration which features it runs with which files. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.runner;

import org.jspecify.annotations.NullMarked;
