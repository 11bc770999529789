/** Evaluates Python on abstract values. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.eval;

import org.jspecify.annotations.NullMarked;
