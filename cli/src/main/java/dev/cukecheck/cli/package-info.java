/** The cukecheck command. */
@NullMarked
package dev.cukecheck.cli;

import org.jspecify.annotations.NullMarked;
