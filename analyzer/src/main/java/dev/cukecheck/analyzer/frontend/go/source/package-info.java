/** Go's files, packages and literals, and how they are edited. */
@NullMarked
package dev.cukecheck.analyzer.frontend.go.source;

import org.jspecify.annotations.NullMarked;
