/** Evaluates Go on abstract values. It knows nothing of godog. */
@NullMarked
package dev.cukecheck.analyzer.frontend.go.eval;

import org.jspecify.annotations.NullMarked;
