/**
 * Earlier revisions of the analyzed root, read from Git's objects without touching the checkout.
 */
@NullMarked
package dev.cukecheck.analyzer.gate.git;

import org.jspecify.annotations.NullMarked;
