/** What every frontend is built from. It knows no language. */
@NullMarked
package dev.cukecheck.analyzer.frontend.kit;

import org.jspecify.annotations.NullMarked;
