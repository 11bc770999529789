/** Evaluates constants and the code that runs while glue is constructed. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import org.jspecify.annotations.NullMarked;
