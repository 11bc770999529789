/** How Python step files are edited. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.edit;

import org.jspecify.annotations.NullMarked;
