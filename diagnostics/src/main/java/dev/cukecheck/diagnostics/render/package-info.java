/** Findings as terminal text, JSON, SARIF, JUnit XML and GitHub annotations. */
@NullMarked
package dev.cukecheck.diagnostics.render;

import org.jspecify.annotations.NullMarked;
