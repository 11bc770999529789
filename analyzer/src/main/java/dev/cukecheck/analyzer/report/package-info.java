/** A verdict, rendered for terminals, CI services and scripts. Every report shows the gaps. */
@NullMarked
package dev.cukecheck.analyzer.report;

import org.jspecify.annotations.NullMarked;
