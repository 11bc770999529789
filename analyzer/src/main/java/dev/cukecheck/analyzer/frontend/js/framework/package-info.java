/** What each JavaScript runner exports, as data. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.framework;

import org.jspecify.annotations.NullMarked;
