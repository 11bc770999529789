/** How behave finds and loads its steps. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.behave;

import org.jspecify.annotations.NullMarked;
