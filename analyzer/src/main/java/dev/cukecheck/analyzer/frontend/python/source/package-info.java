/** Python's files, syntax and project configuration. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.source;

import org.jspecify.annotations.NullMarked;
