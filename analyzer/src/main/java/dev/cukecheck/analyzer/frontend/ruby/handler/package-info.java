/** Lowers Ruby blocks to the neutral handler form. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.handler;

import org.jspecify.annotations.NullMarked;
