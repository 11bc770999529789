/** How pytest-bdd binds scenarios and finds their steps. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.pytest;

import org.jspecify.annotations.NullMarked;
