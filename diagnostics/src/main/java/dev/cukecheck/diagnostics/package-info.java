/** Findings, spans and severities, and their renderers. */
@NullMarked
package dev.cukecheck.diagnostics;

import org.jspecify.annotations.NullMarked;
