/** Which files Cucumber-Ruby loads together, and which features it runs with them. */
@NullMarked
package dev.cukecheck.analyzer.frontend.ruby.project;

import org.jspecify.annotations.NullMarked;
