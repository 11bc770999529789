/** Maven and Gradle modules and their class paths. */
@NullMarked
package dev.cukecheck.analyzer.frontend.java.project;

import org.jspecify.annotations.NullMarked;
