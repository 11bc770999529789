/** What evaluated code does with Cucumber: loads, registrations, handlers and nested steps. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.glue;

import org.jspecify.annotations.NullMarked;
