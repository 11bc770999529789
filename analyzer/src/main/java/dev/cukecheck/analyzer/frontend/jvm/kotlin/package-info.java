/**
 * Reads Kotlin as the Java that it compiles to, so that Cucumber-JVM's rules, the evaluator and the
 * handlers' lowering serve both languages. Each translated node keeps its place in the Kotlin file.
 */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import org.jspecify.annotations.NullMarked;
