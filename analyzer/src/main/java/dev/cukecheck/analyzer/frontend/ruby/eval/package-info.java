/** A small evaluator of Ruby, which knows nothing of Cucumber. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.eval;

import org.jspecify.annotations.NullMarked;
