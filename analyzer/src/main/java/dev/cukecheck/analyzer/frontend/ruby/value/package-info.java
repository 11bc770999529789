/** What the evaluator knows of Ruby's values. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.value;

import org.jspecify.annotations.NullMarked;
