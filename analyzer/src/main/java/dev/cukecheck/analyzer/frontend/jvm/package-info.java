/** Reads Cucumber-JVM suites that are written in Java. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm;

import org.jspecify.annotations.NullMarked;
