/** Decides which files are loaded together, and for which features. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.scope;

import org.jspecify.annotations.NullMarked;
