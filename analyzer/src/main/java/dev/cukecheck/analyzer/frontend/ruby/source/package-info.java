/** Ruby files as text and syntax: encodings, heredocs and escapes. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.source;

import org.jspecify.annotations.NullMarked;
