/** What behave and pytest-bdd share: decorators, converters, handlers and Gherkin. */
@NullMarked
package dev.cukecheck.analyzer.frontend.python.glue;

import org.jspecify.annotations.NullMarked;
