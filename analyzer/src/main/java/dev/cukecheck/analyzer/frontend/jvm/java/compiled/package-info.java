/** The classes in jars and class folders, read as data and never loaded. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.java.compiled;

import org.jspecify.annotations.NullMarked;
