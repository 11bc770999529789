/** Gives Go functions their neutral form. */
@NullMarked
package dev.cukecheck.analyzer.frontend.go.handler;

import org.jspecify.annotations.NullMarked;
