/** The rules. Each is one class, with a page under docs/rules and a test of the same name. */
@NullMarked
package dev.cukecheck.analyzer.rules;

import org.jspecify.annotations.NullMarked;
