/** Reads the behave and pytest-bdd suites under a root. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python;

import org.jspecify.annotations.NullMarked;
