/** Reads Cucumber-JVM suites that are written in Java. */
@NullMarked
package dev.cukecheck.analyzer.frontend.java;

import org.jspecify.annotations.NullMarked;
