/** Lowers Java methods and lambdas to the neutral form of code. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.java.handler;

import org.jspecify.annotations.NullMarked;
